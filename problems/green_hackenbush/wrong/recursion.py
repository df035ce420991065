# RE atcoder_agc017_d: recurses once for each vertex, past Python's limit.


def grundy(vertex: int, parent: int) -> int:
    value = 0
    for child in around[vertex]:
        if child != parent:
            value ^= grundy(child, vertex) + 1
    return value


n = int(input())
around: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    x, y = map(int, input().split())
    around[x].append(y)
    around[y].append(x)
print("Alice" if grundy(1, 0) else "Bob")
