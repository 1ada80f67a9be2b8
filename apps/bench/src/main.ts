import { Command } from "commander";
import { answersCommand } from "./answers/command.ts";
import { callsCommand } from "./calls/command.ts";
import { classifierCommand } from "./classifier/command.ts";
import { convertCommand } from "./convert/command.ts";
import { costCommand } from "./cost/command.ts";
import { everydayCommand } from "./everyday/command.ts";
import { factsCommand } from "./facts/command.ts";
import { faultsCommand } from "./faults/command.ts";
import { hostsCommand } from "./hosts/command.ts";
import { importingCommand } from "./importing/command.ts";
import { interfacesCommand } from "./interfaces/command.ts";
import { peersCommand } from "./peers/command.ts";
import { recallCommand } from "./recall/command.ts";
import { soakCommand } from "./soak/command.ts";
import { speedCommand } from "./speed/command.ts";
import { storesCommand } from "./stores/command.ts";
import { recordsCommand, throughputCommand } from "./throughput/command.ts";
import { trainRankerCommand } from "./train/command.ts";
import { turnsCommand } from "./turns/command.ts";
import { wrappersCommand } from "./wrappers/command.ts";

await new Command("bench")
  .description("Tidemark's benchmarks")
  .addCommand(convertCommand)
  .addCommand(recallCommand)
  .addCommand(everydayCommand)
  .addCommand(answersCommand)
  .addCommand(storesCommand)
  .addCommand(classifierCommand)
  .addCommand(importingCommand)
  .addCommand(trainRankerCommand)
  .addCommand(peersCommand)
  .addCommand(speedCommand)
  .addCommand(callsCommand)
  .addCommand(interfacesCommand)
  .addCommand(costCommand)
  .addCommand(turnsCommand)
  .addCommand(wrappersCommand)
  .addCommand(hostsCommand)
  .addCommand(factsCommand)
  .addCommand(faultsCommand)
  .addCommand(throughputCommand)
  .addCommand(recordsCommand)
  .addCommand(soakCommand)
  .parseAsync();
