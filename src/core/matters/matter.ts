export type MatterStatus = 'aktiv' | 'ruhend' | 'beendet';

export type Matter = {
  az: string;
  mandant: string | null;
  gegenseite: string | null;
  /** What it is about. It tells a client's matters apart for people, and is no evidence. */
  gegenstand: string | null;
  status: MatterStatus;
  fremde_az: readonly string[];
  anwalt: string | null;
  ordner: string | null;
  /** Where the record came from, such as `mandate/2026-001.md`; null if it was typed. */
  datei: string | null;
};

/** The part of `kontext/` that holds one file for each matter. */
export const MATTERS_FOLDER = 'mandate';

/** Such a matter is kept in its file: the app reads it and never changes it. */
export function isFromKontext({ datei }: Matter): boolean {
  return datei?.startsWith(`${MATTERS_FOLDER}/`) ?? false;
}

/** The firm that receives the post. Any part may be unknown, and is then empty. */
export type Firm = { name: string; anschrift: string; anwaelte: readonly string[] };

/** What filing a letter taught. `letter` is its id, so that correcting the filing can forget it. */
export type Lesson = { letter: string } & (
  | { kind: 'zeichen'; absender: string; zeichen: string; az: string }
  | { kind: 'briefkopf'; briefkopf: readonly string[]; absender: string }
  | { kind: 'gerichtscode'; code: string; absender: string }
);
