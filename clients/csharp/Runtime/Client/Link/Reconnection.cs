using System;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>How a session gets back to its place.</summary>
    internal sealed class Reconnection
    {
        private readonly Matchmaker matchmaker;
        private readonly Loop loop;
        private readonly double seconds;
        private readonly Random random = new Random();

        /// <summary>It keeps trying for <paramref name="seconds"/> while the server cannot be reached.</summary>
        public Reconnection(Matchmaker matchmaker, Loop loop, double seconds, PlaceStore places)
        {
            this.matchmaker = matchmaker;
            this.loop = loop;
            this.seconds = seconds;
            Places = places;
        }

        public PlaceStore Places { get; }

        /// <summary>Tries until it has the place back, or that is no longer wanted.</summary>
        /// <exception cref="JoinException">The place is gone, is <c>Forbidden</c> or is <c>Unreachable</c>.</exception>
        public Task<Room> Reconnect(Place place, string retryOf, Func<bool> isWanted) =>
            KeepTrying(place, retryOf, new Retries(seconds), isWanted);

        /// <summary>Null if the place is gone. Someone is waiting, so a server that is down gets one try.</summary>
        public async Task<Room?> FindAgain(Place place)
        {
            try
            {
                return await loop.When(TryThenWait(place));
            }
            catch (JoinException failure) when (failure.IsGone)
            {
                return null;
            }
        }

        private async Task<Room> TryThenWait(Place place)
        {
            try
            {
                return await loop.When(matchmaker.Rejoin(place, null, Http.TimeoutMs));
            }
            catch (JoinException failure) when (failure.IsBetweenProcesses)
            {
                var retries = new Retries(Math.Min(seconds, Http.TimeoutMs / 1000));
                return await loop.When(KeepTrying(place, null, retries, () => true));
            }
        }

        private async Task<Room> KeepTrying(Place place, string? retryOf, Retries retries, Func<bool> isWanted)
        {
            do
            {
                var startMs = loop.NowMs;
                // Spread out, or everyone behind a proxy that restarts would come back at the same instant.
                await loop.Delay(retries.PauseMs * (0.5 + random.NextDouble()));
                if (loop.IsStopped) break;
                try
                {
                    return await loop.When(matchmaker.Rejoin(place, retryOf, retries.TimeoutMs));
                }
                catch (JoinException setback) when (!setback.IsGone && setback.Reason != JoinFailure.Forbidden)
                {
                    retries.Count(setback, loop.NowMs - startMs);
                }
            }
            while (isWanted() && retries.HasTimeLeft);
            throw new JoinException(JoinFailure.Unreachable, "That room cannot be reached.");
        }
    }
}
