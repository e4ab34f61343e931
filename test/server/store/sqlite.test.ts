import { tempFolder } from "../results/rig.ts";
import { testOutbox } from "./outbox-suite.ts";
import { testStore } from "./store-suite.ts";

const newPlace = async () => ({ data: tempFolder() });

testStore(newPlace);
testOutbox(newPlace);
