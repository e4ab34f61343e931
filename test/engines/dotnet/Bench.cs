using System.Diagnostics;
using System.Text.Json;

namespace Bossroom.Tests;

/// <summary>
/// Measures each frame of a recording: all that the client did since the frame before, patches included.
/// </summary>
internal static class Bench
{
    public static string Run(Recording recording)
    {
        Play(recording);
        var (frameMs, allocatedBytes) = Play(recording);
        return JsonSerializer.Serialize(new { frameMs, allocatedBytes });
    }

    /// <summary>The join is no part of the first frame.</summary>
    private static (List<double> FrameMs, List<long> AllocatedBytes) Play(Recording recording)
    {
        using var client = new FedClient(recording);
        var joinSteps = 0;
        while (client.Session == null && recording.Steps[joinSteps++].Received is { } frame) client.Receive(frame);
        var frameMs = new List<double>(recording.Steps.Length);
        var allocatedBytes = new List<long>(recording.Steps.Length);
        var (startTime, startBytes) = Now();
        foreach (var step in recording.Steps.AsSpan(joinSteps))
        {
            if (step.Received != null)
            {
                client.Receive(step.Received);
                continue;
            }
            client.Frame(step);
            frameMs.Add(Stopwatch.GetElapsedTime(startTime).TotalMilliseconds);
            allocatedBytes.Add(GC.GetAllocatedBytesForCurrentThread() - startBytes);
            (startTime, startBytes) = Now();
        }
        return (frameMs, allocatedBytes);
    }

    private static (long Time, long Bytes) Now() => (Stopwatch.GetTimestamp(), GC.GetAllocatedBytesForCurrentThread());
}
