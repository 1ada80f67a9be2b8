import { errorMessage, isTidemarkError, TidemarkError } from "@tidemark/core";

// https://www.sqlite.org/rescode.html. libsql has no names for some of the extended codes.
const primaryCodes: Record<number, string> = {
  3: "SQLITE_PERM",
  5: "SQLITE_BUSY",
  8: "SQLITE_READONLY",
  10: "SQLITE_IOERR",
  11: "SQLITE_CORRUPT",
  14: "SQLITE_CANTOPEN",
};

function codeOf(error: unknown): string {
  const { code, rawCode = 0 } = (error ?? {}) as { code?: unknown; rawCode?: number };
  return primaryCodes[rawCode & 0xff] ?? String(code);
}

const busy = /^SQLITE_(BUSY|LOCKED|PROTOCOL)/;

export function isBusy(error: unknown): boolean {
  return busy.test(codeOf(error));
}

const explanations: [code: RegExp, explanation: string][] = [
  [busy, "is kept locked by another process"],
  [/^SQLITE_NOTADB/, "is not a SQLite database. Choose another path"],
  [/^SQLITE_CORRUPT/, "is damaged. Restore a backup, or copy out what is readable with `tidemark migrate`"],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, "cannot grow, because the disk is full"],
  [/^SQLITE_IOERR/, "could not be read or written. Check the disk and its free space"],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    "cannot be written. The process needs write access to the file and its folder",
  ],
  [/^EISDIR/, "is a folder. Give the path of a file"],
  [/^(ENOTDIR|EEXIST)/, "has a file where its folder should be"],
];

export function explainFailure(path: string, cause: unknown): TidemarkError {
  if (isTidemarkError(cause)) return cause;
  const [, explanation = "failed"] = explanations.find(([code]) => code.test(codeOf(cause))) ?? [];
  return new TidemarkError("unavailable", `The database ${path} ${explanation} (${errorMessage(cause)}).`, {
    value: path,
    cause,
  });
}
