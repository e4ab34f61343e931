using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>Hides corrections. When a patch moves a body, the jump is kept as an offset that fades.</summary>
    internal sealed class Smoother
    {
        /// <summary>A correction halves this often.</summary>
        private const double HalfLifeMs = 60;
        /// <summary>A bigger jump is a teleport, and is shown as one.</summary>
        private const double MaxSmoothedDistance = 250;
        /// <summary>The same for a ship that can blink.</summary>
        private const double MaxSmoothedBlink = 80;

        private Dictionary<int, (Mover Body, Point Offset)> before = new(128);
        private Dictionary<int, (Mover Body, Point Offset)> after = new(128);
        private double lastMs;
        private double fade;
        private double elapsedSeconds;
        private bool isCorrecting;

        /// <summary>Call it before each frame's calls of <see cref="Smooth"/>.</summary>
        public void BeginFrame(double nowMs, bool hasNewPatch)
        {
            var elapsedMs = Math.Max(0, nowMs - lastMs);
            fade = Math.Pow(0.5, elapsedMs / HalfLifeMs);
            elapsedSeconds = Math.Min(elapsedMs / 1000, 4 * Ticks.Seconds);
            (lastMs, isCorrecting) = (nowMs, hasNewPatch);
            (before, after) = (after, before);
            after.Clear();
        }

        /// <summary>The jump is how far a patch has moved it, if that is known. Otherwise its velocity tells.</summary>
        public void Smooth(BodyView body, Point? jump)
        {
            var offset = default(Point);
            if (before.TryGetValue(body.Id, out var shown))
            {
                var faded = (shown.Offset - (jump ?? GuessJump(shown.Body, body.Position))) * fade;
                var limit = jump == null && CanBlink(body) ? MaxSmoothedBlink : MaxSmoothedDistance;
                if (faded.Length <= limit) offset = faded;
            }
            after[body.Id] = (new Mover(body.Position, body.Velocity), offset);
            body.Position += offset;
        }

        private static bool CanBlink(BodyView body)
        {
            if (body is not ShipView ship) return false;
            foreach (var slot in ship.Slots)
                if (slot.Preview?.Kind == Preview.Blink) return true;
            return false;
        }

        private Point GuessJump(in Mover shown, Point position) =>
            isCorrecting ? position - shown.Position - shown.Velocity * elapsedSeconds : default;
    }
}
