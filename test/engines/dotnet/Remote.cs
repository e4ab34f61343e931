using System.Diagnostics;
using System.Net.Sockets;
using System.Text;
using System.Text.Json.Nodes;

namespace Bossroom.Tests;

/// <summary>A game that a test works over TCP, by lines of JSON, through the library's public API alone.</summary>
internal sealed class Remote(Socket link)
{
    private const double FrameMs = 1000.0 / 60;

    private readonly List<byte> unread = [];
    private readonly byte[] chunk = new byte[64 << 10];
    private readonly List<BossroomClient> clients = [];
    private Session? session;
    private Scene? scene;
    private Controls controls;

    private Session Session => session ?? throw new InvalidOperationException("There is no session yet.");

    public static void Run(int port)
    {
        using var link = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };
        link.Connect("127.0.0.1", port);
        new Remote(link).Play();
    }

    private void Play()
    {
        var clock = Stopwatch.StartNew();
        while (ReadOrders())
        {
            foreach (var client in clients) client.Update();
            scene = session?.Frame(clock.Elapsed.TotalMilliseconds, controls);
            Thread.Sleep((int)Math.Ceiling(FrameMs - clock.Elapsed.TotalMilliseconds % FrameMs));
        }
        foreach (var client in clients) client.Dispose();
    }

    /// <summary>False once the test has hung up.</summary>
    private bool ReadOrders()
    {
        while (link.Poll(0, SelectMode.SelectRead))
        {
            var count = link.Receive(chunk, SocketFlags.None, out _);
            if (count == 0) return false;
            unread.AddRange(chunk.AsSpan(0, count));
        }
        for (int end; (end = unread.IndexOf((byte)'\n')) >= 0; unread.RemoveRange(0, end + 1))
        {
            var order = Json.Parse(Encoding.UTF8.GetString([.. unread[..end]]));
            if (order.Has("controls")) controls = KitForm.ControlsOf(order["controls"]);
            else _ = Answer(order);
        }
        return true;
    }

    private async Task Answer(Json order)
    {
        var answer = new JsonObject { ["id"] = order["id"].AsLong() };
        try
        {
            var value = await Obey(order);
            if (value is Session joined) Adopt(joined);
            answer["value"] = value is Session ? true : FormOf(value);
        }
        catch (Exception failure)
        {
            var reason = FormOf((failure as JoinException)?.Reason);
            answer["error"] = new JsonObject { ["reason"] = reason, ["message"] = failure.Message };
        }
        Write(answer);
    }

    private async Task<object?> Obey(Json order)
    {
        var (call, args) = (order["call"].AsString(), order["args"]);
        switch (order["on"].AsString())
        {
            case "new":
                clients.Add(new BossroomClient(args[0].AsString(), RemoteCalls.ClientOptionsOf(args[1])));
                return true;
            case "client":
                return await RemoteCalls.Call(clients[^1], call, args);
            default:
                return order.Has("get") ? Get(order["get"].AsString()) : await RemoteCalls.Call(Session, call, args);
        }
    }

    private object? Get(string member) => member switch
    {
        "seat" => Session.Seat == 0 ? null : Session.Seat,
        "roomId" => Session.RoomId,
        "status" => Session.Status,
        "isLeader" => Session.IsLeader,
        "isLoading" => Session.IsLoading,
        "stats" => Session.Stats,
        "result" => Session.Result,
        "state" => Session.State,
        "kinds" => Session.Kinds,
        "scene" => scene ?? Session.Frame(0),
        _ => throw new ArgumentException($"A session has no {member}."),
    };

    private void Adopt(Session joined)
    {
        (session, scene) = (joined, null);
        KitForm.ListenTo(joined, Tell);
        joined.StatusChanged += status => Tell("status", FormOf(status));
        joined.Closed += closure => Tell("closed", FormOf(closure));
        joined.ResultReceived += notice => Tell("result", FormOf(notice));
        joined.Trace += lines => Tell("trace", FormOf(lines));
        joined.Error += message => Tell("error", message);
        joined.Change += () => Tell("change", new JsonObject
        {
            ["tick"] = joined.State.Tick,
            ["run"] = joined.State.Run,
            ["phase"] = joined.State.Phase,
            ["predictionError"] = joined.Stats.PredictionError,
            ["inputsInFlight"] = joined.Stats.InputsInFlight,
        });
    }

    private static JsonNode? FormOf(object? value) => value switch
    {
        byte[] bytes => Convert.ToBase64String(bytes),
        ResultNotice notice => new JsonObject
        {
            ["result"] = JsonNode.Parse(notice.Result.Json.ToString()),
            ["saved"] = notice.Saved,
            ["playerIndex"] = notice.PlayerIndex,
            ["hasReplay"] = notice.HasReplay,
        },
        _ => KitForm.Of(value),
    };

    private void Tell(string name, JsonNode? value) => Write(new JsonObject { ["event"] = name, ["value"] = value });

    /// <summary>A test that has hung up is noticed by the next read.</summary>
    private void Write(JsonObject line) =>
        link.Send(Encoding.UTF8.GetBytes(line.ToJsonString() + "\n"), SocketFlags.None, out _);
}
