//! What a link says of its problem, whichever way it is spelt.

/// Parts of a path that every problem of a judge has.
const FILLERS: &str =
    "challenges contest contests en jp ko onlinejudge p problem problems problemset ru task tasks";
/// Keys of a query that tell nothing of the problem.
const IDLE_KEYS: &str =
    "fbclid hl isfullscreen itemid lang language locale mobile option page ref tab";
/// What stands between a site's name and its country, as in `hdu.edu.cn`.
const SECTORS: &str = "ac co com edu net org";
/// Subdomains that have the site's own problems.
const MIRRORS: &str = "acm beta en judge m m1 m2 m3 mirror onlinejudge open ru www";
/// The extensions of pages that show any problem.
const SCRIPTS: &str = "action asp aspx cgi do jsp php pl py rb";
/// What contestants call some sites.
const NICKNAMES: [(&str, &str); 2] = [("acmicpc", "boj"), ("u-aizu", "aoj")];

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn words(text: &str) -> Vec<String> {
    let pieces = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    pieces.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// The parts of a link, in lower case.
struct Address {
    host: String,
    path: String,
    query: String,
    fragment: String,
}

impl Address {
    fn of(link: &str) -> Address {
        let link = link.trim().to_lowercase();
        let rest = link.split_once("://").map_or(&link[..], |(_, rest)| rest);
        let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        Address {
            host: host.into(),
            path: path.into(),
            query: query.into(),
            fragment: fragment.into(),
        }
    }

    /// The values in its query that may tell problems apart.
    fn values(&self) -> impl Iterator<Item = &str> {
        let pairs = self.query.split('&').filter_map(|pair| pair.split_once('='));
        // Timus keeps its main archive in space 1.
        let telling = pairs.filter(|&(key, value)| {
            !is_in(IDLE_KEYS, key) && !key.starts_with("utm_") && (key, value) != ("space", "1")
        });
        telling.map(|(_, value)| value)
    }

    /// The parts of its query that have no key, as in `p.rb?NAME`.
    fn bare_words(&self) -> impl Iterator<Item = &str> {
        let parts = self.query.split('&').filter(|part| !part.is_empty());
        parts.filter(|part| !part.contains('=') && !is_in(IDLE_KEYS, part))
    }
}

fn is_a_script(segment: &str) -> bool {
    segment.rsplit_once('.').is_some_and(|(_, extension)| is_in(SCRIPTS, extension))
}

/// The judge and what tells its problems apart, as in `cses_1094`. Empty for an empty link.
pub fn name(link: &str) -> String {
    let address = Address::of(link);
    let Address { path, fragment, .. } = &address;
    let is_telling = |segment: &&str| !is_a_script(segment) && !is_in(FILLERS, segment);
    let mut pieces = Vec::from_iter(path.split('/').filter(is_telling));
    // The filler `p` is also a problem's letter.
    if path.ends_with("/p") && path.contains("problem") {
        pieces.push("p");
    }
    pieces.extend(address.values());
    if is_a_script(path) {
        pieces.extend(address.bare_words());
    }
    // A fragment with no slash only scrolls the page.
    if fragment.contains('/') {
        pieces.extend(fragment.split('/').filter(is_telling));
    }
    let mut parts = words(&site(link));
    for piece in pieces {
        // AtCoder starts a task's name with its contest's.
        let mut new = words(piece);
        if new.len() > 1 && parts.last() == new.first() || new.len() == 1 && parts == new {
            new.remove(0);
        }
        parts.extend(new);
    }
    parts.join("_")
}

/// What else may tell two problems of one [`name`] apart: a subdomain, and a query with no key.
pub fn rest(link: &str) -> Vec<String> {
    let address = Address::of(link);
    let labels = Vec::from_iter(address.host.split('.'));
    let subdomains = labels.iter().copied().take(site_index(&labels));
    let telling = subdomains.filter(|label| !is_in(MIRRORS, label));
    telling.chain(address.bare_words()).map(String::from).collect()
}

/// Which of a host's labels is the site's own name.
fn site_index(labels: &[&str]) -> usize {
    match labels {
        [.., _, sector, country] if is_in(SECTORS, sector) && country.len() == 2 => {
            labels.len() - 3
        }
        _ => labels.len().saturating_sub(2),
    }
}

/// The name of its judge, such as `codeforces`.
pub fn site(link: &str) -> String {
    let host = Address::of(link).host;
    let labels = Vec::from_iter(host.split(':').next().unwrap_or(&host).split('.'));
    let site = labels[site_index(&labels)];
    NICKNAMES.iter().find(|(name, _)| *name == site).map_or(site, |(_, nickname)| nickname).into()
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
            ("http://golf.shinh.org/p.rb?hello+world", "shinh_hello_world"),
        ] {
            assert_eq!(name(link), expected);
            assert!(!is_shared(link), "{link}");
        }
        assert!(
            is_shared("") && is_shared("https://codeforces.com/contest/118/problems?locale=en")
        );
    }
}
