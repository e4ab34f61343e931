import { type Command, Option } from "commander";

export interface TraceFlags {
  trace?: boolean;
  traceEvents?: boolean;
}

export function addTraceFlags(command: Command, help: string): Command {
  const events = new Option("--trace-events", "the same, with every event, whether or not a trigger heard it");
  return command.option("--trace", help).addOption(events.implies({ trace: true }));
}
