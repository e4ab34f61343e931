namespace Bossroom.Tests;

/// <summary>Turns a call with the TypeScript's name and arguments into the library's.</summary>
internal static class RemoteCalls
{
    public static async Task<object?> Call(BossroomClient client, string name, Json args) => name switch
    {
        "quickPlay" => await client.QuickPlay(PlayOptionsOf(args[0])),
        "createParty" => await client.CreateParty(PlayOptionsOf(args[0])),
        "joinParty" => await client.JoinParty(args[0].AsString(), PlayOptionsOf(args[1])),
        "joinRoom" => await client.JoinRoom(args[0].AsString(), PlayOptionsOf(args[1])),
        "spectate" => await client.Spectate(InviteOf(args[0]), PlayOptionsOf(args[0])),
        "resume" => await client.Resume(args[0].IsNull ? null : InviteOf(args[0])),
        "checkInvite" => await client.CheckInvite(InviteOf(args[0])),
        "catalogue" => await client.Catalogue(),
        "findPartyCode" => PartyCode.FindPartyCode(args[0].AsString()),
        _ => throw new ArgumentException($"A client has no {name}."),
    };

    public static async Task<object?> Call(Session session, string name, Json args)
    {
        if (name == "replay") return await session.Replay();
        if (name == "loadCatalogue") return await session.LoadCatalogue();
        if (name != "leave") return await Request(session, name, args[0], args[1]);
        await session.Leave();
        return null;
    }

    public static ClientOptions ClientOptionsOf(Json json)
    {
        var options = new ClientOptions { Ticket = Text(json["ticket"]) };
        options.ReconnectSeconds = json["reconnectSeconds"].AsDouble(options.ReconnectSeconds);
        options.RoomName = json["roomName"].AsString(options.RoomName);
        if (Text(json["storage"]) is { } path) options.Storage = new FileStorage(path);
        return options;
    }

    private static Task<string?> Request(Session session, string name, Json first, Json second) => name switch
    {
        "ready" => session.Ready(first.AsBool(true)),
        "chooseShip" => session.ChooseShip(first.AsString()),
        "addBot" => session.AddBot(SkillOf(first["skill"]), Text(first["ship"])),
        "removeBot" => session.RemoveBot(SeatOf(first)),
        "begin" => session.Begin(),
        "chooseFight" => session.ChooseFight(Text(first["mode"]), Text(first["boss"])),
        "start" => session.Start(),
        "kick" => session.Kick(SeatOf(first)),
        "promote" => session.Promote(SeatOf(first)),
        "takeSeat" => session.TakeSeat(Text(first["ship"])),
        "stay" => session.Stay(),
        "chooseUpgrade" => session.ChooseUpgrade(first.AsString()),
        "ping" => session.Ping(Text(first["kind"]), PointOf(first["at"]), Integer(first["on"])),
        "send" => session.Send(first.AsString(), second.IsNull ? null : second),
        "dev" => session.Dev(DevSettingsOf(first)),
        "pause" => session.Pause(first.AsBool(true)),
        "step" => session.Step(first.AsInt(1)),
        _ => throw new ArgumentException($"A session has no {name}."),
    };

    private static PlayOptions PlayOptionsOf(Json json) => new()
    {
        Name = Text(json["name"]),
        Ship = Text(json["ship"]),
        Mode = Text(json["mode"]),
        Boss = Text(json["boss"]),
        Bots = SkillOf(json["bots"]),
        Intro = json["intro"].AsBool(),
        Replays = json["replays"].AsBool(),
    };

    private static DevSettings DevSettingsOf(Json json) => new()
    {
        Boss = Text(json["boss"]),
        Level = Integer(json["level"]),
        Phase = Text(json["phase"]),
        Seed = Text(json["seed"]),
        Invulnerable = json.Has("invulnerable") ? json["invulnerable"].AsBool() : null,
    };

    private static Invite InviteOf(Json json) => new() { Code = Text(json["code"]), RoomId = Text(json["roomId"]) };

    private static Point? PointOf(Json json) => json.IsNull ? null : new(json["x"].AsDouble(), json["y"].AsDouble());

    private static BotSkill? SkillOf(Json json) => json.IsNull ? null : Enum.Parse<BotSkill>(json.AsString(), true);

    private static int SeatOf(Json json) => int.TryParse(json.AsString(), out var seat) ? seat : json.AsInt();

    private static string? Text(Json json) => json.AsStringOrNull();

    private static int? Integer(Json json) => json.IsNull ? null : json.AsInt();

    /// <summary>A test has one server, and so one key.</summary>
    private sealed class FileStorage(string path) : ITokenStorage
    {
        public string? GetItem(string key) => File.Exists(path) ? File.ReadAllText(path) : null;

        public void SetItem(string key, string value) => File.WriteAllText(path, value);

        public void RemoveItem(string key) => File.Delete(path);
    }
}
