using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A number that was <c>Value</c> at <c>Tick</c>, and drifts from there until it meets a bound.</summary>
    internal struct MeterCourse
    {
        public double Min;
        public double Max;
        public double Value;
        public double Tick;
        public double PerSecond;

        public readonly double At(double tick) =>
            Geometry.Clamp(Value + PerSecond * Math.Max(0, tick - Tick) * Ticks.Seconds, Min, Max);
    }

    /// <summary>What a cast takes from one meter.</summary>
    public readonly struct Cost
    {
        internal Cost(string meter, double amount, double perSecond) =>
            (Meter, Amount, PerSecond) = (meter, amount, perSecond);

        /// <summary>The meter's id.</summary>
        public string Meter { get; }
        /// <summary>Taken as the cast starts.</summary>
        public double Amount { get; }
        /// <summary>Taken for as long as it lasts.</summary>
        public double PerSecond { get; }
    }

    /// <summary>
    /// By name, the shown meters that a ship pays from. One that is not shown is the server's to judge.
    /// </summary>
    internal sealed class Purse
    {
        /// <summary>The state rounds a meter to 32 bits, and a client must come to the server's answer.</summary>
        private const double Tolerance = 0.001;

        private readonly Dictionary<string, (int Id, MeterCourse Course)> meters =
            new Dictionary<string, (int, MeterCourse)>(8);

        public void Clear() => meters.Clear();

        public bool Has(string name) => meters.ContainsKey(name);

        public void Set(string name, int id, in MeterCourse course) => meters[name] = (id, course);

        /// <summary>Its own course for the state's meter of this id, if it pays from that one.</summary>
        public MeterCourse? CourseOf(string name, int id) =>
            meters.TryGetValue(name, out var meter) && meter.Id == id ? meter.Course : (MeterCourse?)null;

        public double AmountOf(string name, double tick) =>
            meters.TryGetValue(name, out var meter) ? meter.Course.At(tick) : double.PositiveInfinity;

        public bool CanAfford(IReadOnlyList<Cost> costs, double tick)
        {
            for (int index = 0; index < costs.Count; index++)
            {
                Cost cost = costs[index];
                if (!Covers(cost.Meter, cost.Amount + cost.PerSecond * Ticks.Seconds, tick)) return false;
            }
            return true;
        }

        /// <summary>Takes what a cast costs as it starts.</summary>
        public void Pay(IReadOnlyList<Cost> costs, double tick)
        {
            for (int index = 0; index < costs.Count; index++) Spend(costs[index].Meter, costs[index].Amount, tick);
        }

        /// <summary>Takes what one more tick of a cast costs. Returns whether there was enough.</summary>
        public bool Drain(IReadOnlyList<Cost> costs, double tick)
        {
            for (int index = 0; index < costs.Count; index++)
            {
                Cost cost = costs[index];
                if (cost.PerSecond > 0 && !Covers(cost.Meter, cost.PerSecond * Ticks.Seconds, tick)) return false;
            }
            for (int index = 0; index < costs.Count; index++)
                Spend(costs[index].Meter, costs[index].PerSecond * Ticks.Seconds, tick);
            return true;
        }

        private bool Covers(string name, double amount, double tick) => AmountOf(name, tick) + Tolerance >= amount;

        private void Spend(string name, double amount, double tick)
        {
            if (amount <= 0 || !meters.TryGetValue(name, out var meter)) return;
            meter.Course.Value = Geometry.Clamp(meter.Course.At(tick) - amount, meter.Course.Min, meter.Course.Max);
            meter.Course.Tick = tick;
            meters[name] = meter;
        }
    }
}
