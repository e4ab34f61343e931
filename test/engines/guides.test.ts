import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { decode } from "fast-png";
import { describe, expect, inject, it } from "vitest";
import { buildDotnetProject, findEngine, importGodotProject, runEngine } from "../../scripts/engines.ts";
import { addClientCommand } from "../../src/cli/commands/add-client.ts";
import { loadContent } from "../../src/content/index.ts";
import { writeFiles } from "../content/files/temp-pack.ts";
import { runCommand } from "../content/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startTestServer } from "../support/server.ts";

const GUIDES_URL = "http://127.0.0.1:2567";
/** Godot has one namespace for all class names, and a game's own take the place of an addon's inner types. */
const GAMES_CLASSES =
  `Abilities Ability Aim Beam Body Boss Bullet BulletPool Course Enemy Errors Geometry Level Map Meter
  Player Preview Rarity Room Scene Session Ship Ships Slot Slots Stage State Status Statuses Weapon Zone`.split(/\s+/);

/** Holds the right arrow key in the guide's scene, until its camera has followed the ship east. */
const GODOT_PLAYER = `extends SceneTree

var game = Node2D.new()
var start

func _initialize():
	game.set_script(load("res://game.gd"))
	root.add_child(game)
	Input.action_press("ui_right")

func _process(_delta):
	if start == null and game.scene and game.scene.ships:
		start = game.camera.position
	if start != null and game.camera.position.x > start.x + 200:
		print("It flew east.")
		return true
	return Time.get_ticks_msec() > 60000
`;

/** What `dotnet new console` makes. */
const DOTNET_PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <Nullable>enable</Nullable>
  </PropertyGroup>
</Project>
`;

const DOTNET_GAME = `using Bossroom;

using var client = new BossroomClient(args[0], new ClientOptions { Storage = new LockedStorage() });
var joining = Join();
for (; !joining.IsCompleted; Thread.Sleep(16)) client.Update();
Console.WriteLine($"Seat {joining.Result.Seat}");

async Task<Session> Join() => await client.Resume() ?? await client.QuickPlay();

class LockedStorage : ITokenStorage
{
    public string? GetItem(string key) => throw new IOException();
    public void SetItem(string key, string value) => throw new IOException();
    public void RemoveItem(string key) => throw new IOException();
}
`;

function codeIn(guide: string, language: string) {
  const blocks = [
    ...readFileSync(`docs/${guide}`, "utf8").matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")),
  ];
  expect(blocks).toHaveLength(1);
  return blocks[0]?.[1] ?? "";
}

async function projectWith(client: string, files: Record<string, string>) {
  const project = path.join(scratchFolder(), "My Game");
  writeFiles(project, files);
  expect(await runCommand(addClientCommand(), client, project)).toMatchObject({ code: 0 });
  return project;
}

describe("Godot", () => {
  it("goes from an empty project to a moving ship, as its guide says", async () => {
    const { url } = await startTestServer({ content: await loadContent() });
    const project = await projectWith("godot", {
      "project.godot": "config_version=5\n",
      "game.gd": codeIn("godot.md", "gdscript").replace(GUIDES_URL, url),
      "player.gd": GODOT_PLAYER,
      ...Object.fromEntries(GAMES_CLASSES.map((name) => [`own/${name}.gd`, `class_name ${name}\nextends Node\n`])),
    });
    const { stdout, stderr } = await runEngine(...(await importGodotProject(project)), "--script", "res://player.gd");
    expect([stdout, stderr]).toEqual([expect.stringContaining("Level 1\nIt flew east."), ""]);
  });

  it.each([
    ["ships", [], []],
    ["dungeon", ["templates/dungeon"], ["--mode", "delve"]],
  ])("draws the demo in a window: %s", async (game, folders, flags) => {
    const { url } = await startTestServer({ content: await loadContent({ folders }) });
    mkdirSync("test-results", { recursive: true });
    const file = path.resolve(`test-results/godot-${game}.png`);
    const godot = [findEngine("godot"), "--path", inject("engines").godot.folder, "--audio-driver", "Dummy"];
    const script = ["--script", "res://test/screenshot.gd", "--", file, "--url", url, "--play", ...flags];
    const { stderr } = await runEngine(inject("xvfb"), "--auto-servernum", ...godot, ...script);
    expect(stderr).not.toContain("SCRIPT ERROR");
    const { data, channels } = decode(readFileSync(file));
    const colours = new Set<string>();
    for (let at = 0; at < data.length; at += channels) colours.add(data.subarray(at, at + 3).join());
    expect(colours.size).toBeGreaterThan(100);
  });
});

describe("C#", () => {
  it("compiles the guide's script and the samples, against stand-ins for Unity's types", async () => {
    const script = path.join(scratchFolder(), "Ship.cs");
    writeFileSync(script, codeIn("unity.md", "csharp"));
    const project = path.join(inject("engines").dotnet.folder, "test/engines/unity-stand-in");
    await expect(buildDotnetProject(project, `-p:Guide=${script}`)).resolves.toBeUndefined();
  });

  it("builds in a plain .NET project, and joins there though its storage throws", async () => {
    const { url } = await startTestServer();
    const project = await projectWith("csharp", {
      "Game.csproj": DOTNET_PROJECT.replace("</Project>", `${codeIn("unity.md", "xml")}</Project>`),
      "Program.cs": DOTNET_GAME,
    });
    const output = scratchFolder();
    await buildDotnetProject(project, "-o", output);
    const { stdout } = await runEngine(findEngine("dotnet"), path.join(output, "Game.dll"), url);
    expect(stdout).toBe("Seat 1\n");
  });

  it("plays a fight with the bot, from the copy in a project", async () => {
    const { url } = await startTestServer();
    const project = await projectWith("csharp", { "ProjectSettings/ProjectVersion.txt": "" });
    const [bot, output] = [path.join(project, "Packages/com.bossroom.client/Bot~"), scratchFolder()];
    await buildDotnetProject(bot, "-o", output);
    const play = (boss: string) =>
      runEngine(findEngine("dotnet"), path.join(output, "Bot.dll"), "--url", url, "--boss", boss);
    expect((await play("paper")).stdout).toMatch(/victory/i);
    await expect(play("nobody")).rejects.toThrow(/Could not join.*nobody/);
  });
});
