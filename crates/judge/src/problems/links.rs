//! What a link says of its problem, whichever way it is spelt.

/// Parts of a path that every problem of a judge has.
const FILLERS: &str =
    "challenges contest contests en jp ko onlinejudge p problem problems problemset ru task tasks";
/// Keys of a query that tell nothing of the problem.
const IDLE_KEYS: &str =
    "fbclid hl isfullscreen itemid lang language locale mobile option page ref tab";
/// What stands between a site's name and its country, as in `hdu.edu.cn`.
const SECTORS: &str = "ac co com edu net org";
/// What contestants call some sites.
const NICKNAMES: [(&str, &str); 2] = [("acmicpc", "boj"), ("u-aizu", "aoj")];

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn words(text: &str) -> Vec<String> {
    let pieces = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    pieces.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// The judge and all that tells its problems apart, as in `cses_1094`. Empty for an empty link.
pub fn name(link: &str) -> String {
    let link = link.trim().to_lowercase();
    let address = link.split_once("://").map_or(&link[..], |parts| parts.1);
    let (address, fragment) = address.split_once('#').unwrap_or((address, ""));
    let (address, query) = address.split_once('?').unwrap_or((address, ""));
    let (host, path) = address.split_once('/').unwrap_or((address, ""));

    let is_a_script = |segment: &&str| {
        [".php", ".aspx", ".asp", ".jsp", ".do", ".action"].iter().any(|end| segment.ends_with(end))
    };
    let segments =
        path.split('/').filter(|segment| !is_a_script(segment) && !is_in(FILLERS, segment));
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    // Timus keeps its main archive in space 1.
    let telling = pairs.filter(|&pair| {
        !is_in(IDLE_KEYS, pair.0) && !pair.0.starts_with("utm_") && pair != ("space", "1")
    });
    // A fragment with no slash only scrolls the page.
    let route =
        fragment.split('/').filter(|segment| fragment.contains('/') && !is_in(FILLERS, segment));
    let mut parts = words(site(host));
    let last = path.rsplit('/').next().filter(|last| *last == "p" && path.contains("problem"));
    for piece in segments.chain(last).chain(telling.map(|pair| pair.1)).chain(route) {
        // AtCoder starts a task's name with its contest's.
        let mut new = words(piece);
        if new.len() > 1 && parts.last() == new.first() || new.len() == 1 && parts == new {
            new.remove(0);
        }
        parts.extend(new);
    }
    parts.join("_")
}

fn site(host: &str) -> &str {
    let labels: Vec<&str> = host.split(':').next().unwrap_or(host).split('.').collect();
    let site = match labels[..] {
        [.., site, sector, country] if is_in(SECTORS, sector) && country.len() == 2 => site,
        [.., site, _] | [site] => site,
        [] => host,
    };
    NICKNAMES.iter().find(|pair| pair.0 == site).map_or(site, |pair| pair.1)
}

/// Whether it leads to a page of several problems, or nowhere.
pub fn is_shared(link: &str) -> bool {
    let page = link.split(['?', '#']).next().unwrap_or(link);
    let is_a_list = ["/problems", "/tasks", "/problemset", "/tasks_print"]
        .iter()
        .any(|end| page.trim_end_matches('/').ends_with(end));
    !name(link).contains('_') || is_a_list && name(page) == name(link)
}

#[cfg(test)]
mod tests {
    use super::{is_shared, name};

    #[test]
    fn every_spelling_of_a_link_gives_one_name() {
        for (link, expected) in [
            ("https://www.acmicpc.net/problem/1000", "boj_1000"),
            ("http://acmicpc.net/problem/1000/#hint", "boj_1000"),
            ("https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en", "atcoder_abc300_a"),
            ("https://codeforces.com/contest/118/problem/A?locale=ru", "codeforces_118_a"),
            ("https://m1.codeforces.com/problemset/problem/118/A", "codeforces_118_a"),
            ("https://codeforces.com/contest/1/problem/P", "codeforces_1_p"),
            ("https://acm.timus.ru/problem.aspx?space=1&num=1001", "timus_1001"),
            ("https://acm.timus.ru/problem.aspx?space=11&num=11", "timus_11_11"),
            ("http://poj.org/problem?id=1920", "poj_1920"),
            ("https://acm.hdu.edu.cn/showproblem.php?pid=1000", "hdu_1000"),
            ("http://www.usaco.org/index.php?page=viewproblem2&cpid=860", "usaco_860"),
            ("https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=1377&lang=jp", "aoj_1377"),
            ("https://onlinejudge.u-aizu.ac.jp/problems/1377", "aoj_1377"),
            ("https://vjudge.net/contest/480959#problem/A", "vjudge_480959_a"),
            ("https://open.kattis.com/problems/natrij", "kattis_natrij"),
            ("https://loj.ac/p/183", "loj_183"),
        ] {
            assert_eq!(name(link), expected);
            assert!(!is_shared(link), "{link}");
        }
        assert!(
            is_shared("") && is_shared("https://codeforces.com/contest/118/problems?locale=en")
        );
    }
}
