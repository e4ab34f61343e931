import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { serve } from "../../rpc/channel.ts";
import { DataFile } from "./data-file.ts";

serve(new DataFile(workerData as string), parentPort as MessagePort);
