/** Keys from the section down, such as `['rooms', 'belfry', 'exits']`. */
export type Path = readonly PropertyKey[];

export interface Problem {
  path: Path;
  message: string;
  /** A tile of the map at that path, counted from 0. */
  cell?: { row: number; column: number };
}

/** Each entry is one line that names the file, the line and the cause. */
export class ContentError extends Error {
  readonly problems: string[];

  constructor(problems: string[]) {
    super(`${problems[0]}${problems.length > 1 ? ` (and ${problems.length - 1} more)` : ''}`);
    this.problems = problems;
  }
}
