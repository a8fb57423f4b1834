import os

with open(os.environ["OUTPUT_PATH"], "w") as fptr:
    for _ in range(int(input())):
        jump = {}
        for _ in ("ladders", "snakes"):
            jump.update(map(int, input().split()) for _ in range(int(input())))
        fptr.write(f"{solve(jump, 100)}\n")
