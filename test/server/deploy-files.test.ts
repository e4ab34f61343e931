import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { settingsFrom } from "../../src/cli/flags/settings.ts";
import { parseSettings, SETTINGS, variableOf } from "../../src/server/settings/index.ts";

const VARIABLES = ["PORT", ...Object.keys(SETTINGS).map(variableOf)];
/** What a process needs after its drain, by the hosting guide. */
const CLOSING_SECONDS = 40;
const dockerfile = readFileSync("Dockerfile", "utf8");

/** The settings of a container that is given a database, for which the image's entry point drops `/data`. */
function settingsIn(environment: Record<string, string>) {
  const ofImage = Array.from(/^ENV (.*)/m.exec(dockerfile)?.[1]?.split(" ") ?? [], (pair) => pair.split("="));
  const all = { ...Object.fromEntries(ofImage), BOSSROOM_DATA: "", ...environment };
  expect(VARIABLES).toEqual(expect.arrayContaining(Object.keys(all).filter((name) => name.startsWith("BOSSROOM_"))));
  for (const name of VARIABLES) vi.stubEnv(name, all[name]);
  return parseSettings(settingsFrom({}));
}

it.each(["a", "b"])("the compose file's server %s has valid settings, which agree with the other services'", (name) => {
  const text = readFileSync("deploy/compose.yaml", "utf8")
    .replaceAll(/\$\{\w+:-(.*?)\}/g, "$1")
    .replaceAll(/\$\{(\w+):\?.*?\}/g, "$1");
  const { services } = parse(text, { merge: true });
  const { port, publicAddress, trustProxy, drainSeconds, idleSeconds, database } = settingsIn(
    services[name].environment,
  );
  expect(dockerfile).toContain(`BOSSROOM_IDLE_SECONDS=${idleSeconds}\n`);
  expect(publicAddress).toBe(`localhost:8080/${name}`);
  expect(trustProxy).toEqual([services.nginx.networks.default.ipv4_address]);
  expect(Number.parseInt(services[name].stop_grace_period, 10)).toBeGreaterThanOrEqual(drainSeconds + CLOSING_SECONDS);
  expect(readFileSync("deploy/nginx.conf", "utf8")).toContain(`proxy_pass http://${name}:${port};`);
  const { POSTGRES_USER: user, POSTGRES_PASSWORD: password } = services.postgres.environment;
  expect(database).toBe(`postgres://${user}:${password}@postgres/${user}`);
  expect(services.nginx.extra_hosts).toContain(`${name}:${services[name].networks.default.ipv4_address}`);
  expect(Object.keys(services[name].depends_on).sort()).toEqual(["nginx", "postgres", "redis"]);
  expect(services[name].volumes).toBeUndefined();
});

it("the image's user is a number that is not root's", () => {
  expect(dockerfile.match(/^USER .*/gm)).toEqual([expect.stringMatching(/^USER [1-9]\d*:[1-9]\d*$/)]);
});

it("the guide's fly.toml asks for a drain, and one that ends before Fly kills the machine", () => {
  const [, toml = ""] = /```toml\n(.*?)```/s.exec(readFileSync("docs/deploying.md", "utf8")) ?? [];
  const [top = {}, env = {}, service = {}] = toml
    .split(/^\[.*/m)
    .map((section) => parse(section.replaceAll(" = ", ": ")));
  const { drainSeconds, port } = settingsIn(env);
  expect(top).toEqual({ kill_signal: "SIGTERM", kill_timeout: drainSeconds + CLOSING_SECONDS });
  expect(service.internal_port).toBe(port);
});

describe("the Kubernetes example", () => {
  const objects = parseAllDocuments(readFileSync("deploy/kubernetes.yaml", "utf8")).map((each) => each.toJS());
  const specOf = (kind: string, name = "bossroom") =>
    objects.find((object) => object.kind === kind && object.metadata.name === name).spec;
  const { replicas, template } = specOf("StatefulSet");
  const [container] = template.spec.containers;
  const [{ host, http }] = specOf("Ingress").rules;
  const routes: { path: string; pathType: string; backend: { service: { name: string } } }[] = http.paths;
  const serviceFor = (url: string) =>
    routes.find(({ path, pathType }) => url === path || (pathType === "Prefix" && `${url}/`.startsWith(`${path}/`)))
      ?.backend.service.name;
  const settingsOf = (pod: string) => {
    const env: { name: string; value?: string }[] = container.env;
    return settingsIn({
      ...{ BOSSROOM_DATABASE: "postgres://db.example/game", BOSSROOM_REDIS: "redis://redis.example" },
      ...Object.fromEntries(env.map(({ name, value = pod }) => [name, value.replace("$(POD_NAME)", pod)])),
    });
  };

  it.each(Array.from({ length: replicas }, (_, index) => `bossroom-${index}`))("leads %s's address to it", (pod) => {
    const { publicAddress, port } = settingsOf(pod);
    const address = new URL(`wss://${publicAddress}/process/room`);
    expect(address.host).toBe(host);
    expect(specOf("Service", serviceFor(address.pathname) ?? "none")).toEqual({
      publishNotReadyAddresses: true,
      selector: { "statefulset.kubernetes.io/pod-name": pod },
      ports: [{ name: "http", port }],
    });
    expect(container.ports).toEqual([{ name: "http", containerPort: port }]);
  });

  it("makes every route public but those about one process", () => {
    const source = readFileSync("src/server/http/routes.ts", "utf8");
    const served = Array.from(source.matchAll(/app\.\w+\("(\/\w+)"/g), ([, path = ""]) => path);
    const files = readdirSync("web/public").map((name) => `/${name}`);
    const paths = [...served, ...files, "/", "/assets/a.png", "/matchmake/joinById/a"];
    expect(paths.filter((path) => serviceFor(path) !== "bossroom")).toEqual(["/healthz", "/readyz", "/metrics"]);
  });

  it("gives a drain its time, and neither restarts nor hides a pod for what /readyz says", () => {
    const { terminationGracePeriodSeconds, enableServiceLinks, securityContext } = template.spec;
    const seconds = container.lifecycle.preStop.sleep.seconds + settingsOf("bossroom-0").drainSeconds + CLOSING_SECONDS;
    expect(terminationGracePeriodSeconds).toBeGreaterThanOrEqual(seconds);
    for (const probe of [container.livenessProbe, container.readinessProbe])
      expect(probe.httpGet.path).toBe("/healthz");
    expect(container.startupProbe.httpGet.path).toBe("/readyz?exclude=load");
    expect(enableServiceLinks).toBe(false);
    expect(dockerfile).toContain(`USER ${securityContext.runAsUser}:${securityContext.runAsGroup}\n`);
  });
});
