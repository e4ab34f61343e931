import { backdrop } from "./backdrop.ts";
import { logo } from "./logo.ts";

logo().save("art/logo.png");
backdrop().save("art/title.png");
