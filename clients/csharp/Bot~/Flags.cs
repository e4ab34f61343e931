namespace Bossroom.Bot;

/// <summary>What the command line asks for.</summary>
internal sealed record Flags(string Url, string? Ticket, string? Code, string? Room, PlayOptions Options)
{
    public const string Usage = """
        Joins a Bossroom server, plays one run and prints how it went.

          --url URL        The server. By default http://127.0.0.1:2567
          --name NAME      By default Bot
          --mode ID        What to play. This and the next two are ids in the catalogue
          --boss ID
          --ship ID
          --bots SKILL     Fills the free seats: novice, competent or expert
          --code CODE      Joins this private party
          --room ID        Joins this room
          --ticket TICKET  For a server that requires one
        """;

    private static readonly string[] Known =
        ["--url", "--name", "--mode", "--boss", "--ship", "--bots", "--code", "--room", "--ticket"];

    /// <exception cref="ArgumentException">With what to tell the user.</exception>
    public static Flags Parse(string[] args)
    {
        var given = args.Chunk(2).Select(Check)
            .GroupBy(pair => pair[0]).ToDictionary(all => all.Key, all => all.Last()[1]);
        string? Get(string flag) => given.GetValueOrDefault(flag);
        if (Get("--code") != null && Get("--room") != null)
            throw new ArgumentException("Give --code or --room, not both.");
        var options = new PlayOptions
        {
            Name = Get("--name") ?? "Bot",
            Mode = Get("--mode"),
            Boss = Get("--boss"),
            Ship = Get("--ship"),
            Bots = Get("--bots") is { } skill ? SkillOf(skill) : null,
        };
        var url = Get("--url") ?? "http://127.0.0.1:2567";
        return new Flags(url, Get("--ticket"), Get("--code"), Get("--room"), options);
    }

    private static string[] Check(string[] pair)
    {
        if (!Known.Contains(pair[0])) throw new ArgumentException($"There is no flag {pair[0]}.");
        return pair.Length < 2 || Known.Contains(pair[1])
            ? throw new ArgumentException($"{pair[0]} needs a value.")
            : pair;
    }

    private static BotSkill SkillOf(string name) =>
        name.All(char.IsLetter) && Enum.TryParse(name, true, out BotSkill skill)
            ? skill
            : throw new ArgumentException($"--bots must be novice, competent or expert, not \"{name}\".");
}
