import { tempFolder } from "../results/rig.ts";
import { testBacklog } from "./backlog-suite.ts";
import { testClock } from "./clock-suite.ts";
import { testOutbox } from "./outbox-suite.ts";
import { testResults } from "./results-suite.ts";
import { testStore } from "./store-suite.ts";

const newPlace = async () => ({ data: tempFolder() });

testStore(newPlace);
testResults(newPlace);
testOutbox(newPlace);
testBacklog(newPlace);
testClock(newPlace);
