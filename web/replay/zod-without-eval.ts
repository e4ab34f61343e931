import { config } from "zod";

// As it builds a schema, zod tries `eval`, which the server's Content-Security-Policy forbids.
config({ jitless: true });
