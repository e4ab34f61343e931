using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>The statuses that are in force on a body, and what they add up to.</summary>
    internal static class Statuses
    {
        public static void Read(List<StatusView> into, StateList<StatusState> statuses, Kinds kinds, double tick)
        {
            into.Clear();
            foreach (var status in statuses)
            {
                if (tick >= status.EndTick) continue;
                var kind = kinds.Statuses[status.Kind];
                into.Add(new StatusView { Kind = kind, Stacks = status.Stacks, TicksLeft = status.EndTick - tick });
            }
        }

        public static Disables DisablesOf(ShipKind ship, List<StatusView> statuses)
        {
            var disables = ship.Disables;
            foreach (var status in statuses) disables |= status.Kind.Disables;
            return disables;
        }

        public static double SpeedFactorOf(List<StatusView> statuses)
        {
            var factor = 1.0;
            foreach (var status in statuses) factor *= ShipMotion.StackedFactor(status.Kind.Speed, status.Stacks);
            return factor;
        }

        /// <summary>What keeps a ship's buttons from working. One that is rooted or carried cannot move.</summary>
        public static Disables HindranceOf(ShipState ship, ShipKind kind, List<StatusView> statuses) =>
            DisablesOf(kind, statuses) | (SpeedFactorOf(statuses) == 0 || ship.AttachedTo != 0 ? Disables.Move : 0);
    }
}
