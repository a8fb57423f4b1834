function solve(jump: Map<number, number>, last: number): number {
  const dist = new Map([[1, 0]]);
  for (const [here, rolls] of dist) {
    for (let to = here + 1; to <= Math.min(here + 6, last); to++) {
      const end = jump.get(to) ?? to;
      if (!dist.has(end)) dist.set(end, rolls + 1);
    }
  }
  return dist.get(last) ?? -1;
}
