using System;

namespace Bossroom
{
    /// <summary>The pace of one reconnection, and its time limit.</summary>
    internal sealed class Retries
    {
        private const double FirstPauseMs = 100;
        /// <summary>Fewer tries a minute than the 300 that a server allows by default.</summary>
        private const double RestoringPauseMs = 250;
        /// <summary>A process that has crashed is usually back this soon, and then its players should be too.</summary>
        private const double ShortOutageMs = 30_000;
        private const double ShortOutagePauseMs = 700;
        private const double LongOutagePauseMs = 2000;
        /// <summary>After this, a server that still says so is taken to be down.</summary>
        private const double MaxRestoringMs = 120_000;
        /// <summary>Each try that runs out of time gives the next more, so a very slow link gets through.</summary>
        private const double FirstTimeoutMs = 5000;
        private const double MaxTimeoutMs = 15_000;

        private readonly double limitMs;
        private double outageMs;
        private double restoringMs;

        public Retries(double limitSeconds) => limitMs = 1000 * limitSeconds;

        /// <summary>Before the next try, on average.</summary>
        public double PauseMs { get; private set; } = FirstPauseMs;

        /// <summary>For the next try.</summary>
        public double TimeoutMs { get; private set; } = FirstTimeoutMs;

        public bool HasTimeLeft => outageMs < limitMs;

        /// <summary>The time is what the try took, with the pause before it.</summary>
        public void Count(JoinException setback, double elapsedMs)
        {
            // Any more than this, and the game was frozen, as it is while a phone shows another app.
            var spentMs = Math.Min(elapsedMs, 2 * PauseMs + TimeoutMs);
            var isRestoring = setback.IsRestoring && restoringMs < MaxRestoringMs;
            if (isRestoring) restoringMs += spentMs;
            else outageMs += spentMs;
            var outagePauseMs = outageMs < ShortOutageMs ? ShortOutagePauseMs : LongOutagePauseMs;
            PauseMs = Math.Min(2 * PauseMs, isRestoring ? RestoringPauseMs : outagePauseMs);
            // The link is quick enough, so any try that was late had met a process that hangs.
            if (setback.IsRestoring) TimeoutMs = FirstTimeoutMs;
            if (setback.IsLate) TimeoutMs = Math.Min(MaxTimeoutMs, TimeoutMs + FirstTimeoutMs);
        }
    }
}
