# TLE ring_rotate: takes single steps after the modulo.


def turn_once(grid: list[list[str]], ring: list[tuple[int, int]]) -> None:
    for (r, c), (next_r, next_c) in zip(ring, ring[1:]):
        grid[r][c], grid[next_r][next_c] = grid[next_r][next_c], grid[r][c]


n, m, steps = map(int, input().split())
grid = [input().split() for _ in range(n)]
for k in range(min(n, m) // 2):
    half = [(k, c) for c in range(k, m - 1 - k)] + [(r, m - 1 - k) for r in range(k, n - 1 - k)]
    ring = half + [(n - 1 - r, m - 1 - c) for r, c in half]
    for _ in range(steps % len(ring)):
        turn_once(grid, ring)
for row in grid:
    print(*row)
