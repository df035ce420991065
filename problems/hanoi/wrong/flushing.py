# TLE hanoi: flushes every line.


def transfer(discs: int, source: int, target: int) -> None:
    if discs > 0:
        transfer(discs - 1, source, 6 - source - target)
        print(source, target, flush=True)
        transfer(discs - 1, 6 - source - target, target)


n = int(input())
print(2**n - 1, flush=True)
transfer(n if n <= 20 else 0, 1, 3)
