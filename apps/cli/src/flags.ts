import { type Command, InvalidArgumentError } from "commander";

export interface ScopeFlags {
  user: string;
  group?: string;
}

export function withScopeFlags(command: Command): Command {
  return command
    .requiredOption("-u, --user <id>", "the user")
    .option("-g, --group <id>", "the group, for a group's memory");
}

export function scopeIds({ user, group }: ScopeFlags): { userId: string; groupId?: string } {
  return group === undefined ? { userId: user } : { userId: user, groupId: group };
}

export function wholeNumber(most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Expected a whole number up to ${most}.`);
  };
}
