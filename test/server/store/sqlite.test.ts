import { tempFolder } from "../results/rig.ts";
import { testStore } from "./store-suite.ts";

testStore(async () => ({ data: tempFolder() }));
