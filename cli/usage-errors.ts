import type { Command } from "commander";
import { anyOf, printable } from "../board/config/messages.js";

/** Makes each of commander's own errors one line that names the nearest choice, or all of them. */
export function reportUsageInOneLine(command: Command): void {
  command.configureOutput({
    outputError(message, write) {
      const line = message.replace(/^error: /, "").trim();
      const [, fault, guess] = /^([^]*?)\.?(?:\n\((Did you mean .*)\))?$/.exec(line)!;
      write(`quadcade: ${printable(`${fault}. ${guess ?? choices(command, fault)}`)}\n`);
    },
  });
  command.commands.forEach(reportUsageInOneLine);
}

function choices(command: Command, fault: string): string {
  if (command.commands.length) {
    const names = anyOf(command.commands.map((child) => child.name()));
    return `Start with a command: ${names}.`;
  }
  const flags = command.options.flatMap(({ long }) => long ?? []);
  if (fault.startsWith("unknown option") && flags.length) return `Use ${anyOf(flags)}.`;
  return `See quadcade ${command.name()} --help.`;
}
