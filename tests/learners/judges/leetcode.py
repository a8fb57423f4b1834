class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        print("a learner's notes do no harm")
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        return solve({i: to for i, to in enumerate(cells) if to > 0}, len(board) ** 2)
