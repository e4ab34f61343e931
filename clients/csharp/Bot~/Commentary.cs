namespace Bossroom.Bot;

/// <summary>Prints the events of note.</summary>
internal static class Commentary
{
    public static void Follow(Session session)
    {
        string NameOf(int seat) => session.State.Seats.Get(seat)?.Name ?? $"Seat {seat}";
        session.LevelStarted += level => Console.WriteLine($"Level {level.Number} ({level.Kind}) has started.");
        session.PhaseChanged += phase => Console.WriteLine($"The boss is in the phase {phase.Phase}.");
        session.EliteSpawned += enemy => Console.WriteLine($"An elite has come: {enemy.Kind.Name}.");
        session.Downed += ship => Console.WriteLine($"{NameOf(ship.Seat)} is down.");
        session.Revived += ship => Console.WriteLine($"{NameOf(ship.Seat)} is back.");
        session.StatusChanged += status => Console.WriteLine($"{status}.");
        session.Error += Console.Error.WriteLine;
        session.ResultReceived += notice => Print(notice.Result);
    }

    private static void Print(RunResult result)
    {
        Console.WriteLine($"Outcome: {result.Outcome}, after {result.DurationSeconds:0} s.");
        foreach (var player in result.Players)
            Console.WriteLine($"  {player.Name} dealt {player.DamageDealt:0} and took {player.DamageTaken:0}.");
    }
}
