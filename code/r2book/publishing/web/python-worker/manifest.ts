/** The size of each file, by its name in Python's folder. */
export type Sizes = Record<string, number>;

/** python.json, which hosting/runtime.py writes. */
export interface Manifest {
  release: string;
  folder: string;
  /** What every first Run needs. */
  sizes: Sizes;
  bundles: Record<string, { modules: string[]; sizes: Sizes }>;
  /** The size of r2book.zip. */
  library: number;
  lock: { packages: Record<string, { name: string; file_name: string }> };
}
