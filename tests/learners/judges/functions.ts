type Pair = [number, number];

const paired = (flat: number[]) => new Map(flat.flatMap((from, i): Pair[] => (i % 2 ? [] : [[from, flat[i + 1]]])));

export const quickestWayUp = (ladders: Pair[], snakes: Pair[]): number => solve(new Map([...ladders, ...snakes]), 100);

export default function snakesAndLadders(board: number[][]): number {
  const cells = board.reverse().flatMap((row, i) => (i % 2 ? row.reverse() : row));
  return solve(new Map(cells.map((to, i): Pair => [i + 1, to]).filter(([, to]) => to > 0)), cells.length);
}

class Attempt {
  public minThrows(n: number, lad: number[], sn: number[]): number {
    return solve(paired([...lad, ...sn]), n * n);
  }

  static snakeLadder(A: Pair[], B: Pair[]): number {
    return quickestWayUp(A, B);
  }
}
