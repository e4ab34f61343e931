using System.Diagnostics;

namespace Bossroom.Bot;

/// <summary>Exits with 0 after a result, 1 if the join or the session failed, and 2 for a bad flag.</summary>
internal static class Program
{
    private const int FrameMs = 16;

    private static int Main(string[] args)
    {
        if (args.Contains("--help")) return Tell(Console.Out, Flags.Usage, 0);
        try
        {
            var flags = Flags.Parse(args);
            using var client = new BossroomClient(flags.Url, new ClientOptions { Ticket = flags.Ticket });
            return Play(client, Finish(client, Join(client, flags)));
        }
        catch (ArgumentException mistake)
        {
            return Tell(Console.Error, $"{mistake.Message} See --help.", 2);
        }
        catch (JoinException refused)
        {
            return Tell(Console.Error, $"Could not join ({refused.Reason}): {refused.Message}", 1);
        }
    }

    private static Task<Session> Join(BossroomClient client, Flags flags) => flags switch
    {
        { Code: { } code } => client.JoinParty(code, flags.Options),
        { Room: { } room } => client.JoinRoom(room, flags.Options),
        _ => client.QuickPlay(flags.Options),
    };

    private static int Play(BossroomClient client, Session session)
    {
        Console.WriteLine($"Joined room {session.RoomId} in seat {session.Seat}.");
        Commentary.Follow(session);
        var ending = new TaskCompletionSource<int>();
        session.ResultReceived += _ => ending.TrySetResult(0);
        session.Closed += closure =>
        {
            if (ending.TrySetResult(1)) Console.Error.WriteLine(closure.Message);
        };
        session.Offer += offer =>
        {
            if (offer.Seat == session.Seat) _ = session.ChooseUpgrade(offer.Upgrades[0].Id);
        };
        _ = session.Ready();

        var clock = Stopwatch.StartNew();
        var pilot = new Pilot();
        var controls = default(Controls);
        UpdateUntil(client, ending.Task, () =>
            controls = pilot.Steer(session.Frame(clock.Elapsed.TotalMilliseconds, controls), session.Seat));
        UpdateUntil(client, session.Leave());
        return ending.Task.Result;
    }

    private static T Finish<T>(BossroomClient client, Task<T> task)
    {
        UpdateUntil(client, task);
        return task.GetAwaiter().GetResult();
    }

    /// <summary>The game loop. A client's tasks complete only inside its <c>Update</c>.</summary>
    private static void UpdateUntil(BossroomClient client, Task task, Action? onFrame = null)
    {
        for (client.Update(); !task.IsCompleted; client.Update())
        {
            onFrame?.Invoke();
            Thread.Sleep(FrameMs);
        }
    }

    private static int Tell(TextWriter writer, string message, int exitCode)
    {
        writer.WriteLine(message);
        return exitCode;
    }
}
