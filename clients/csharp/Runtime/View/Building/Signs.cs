using System.Linq;

namespace Bossroom
{
    /// <summary>Where the body with this id is, if there is one.</summary>
    internal delegate Point? BodyFinder(int id);

    /// <summary>Shows what scripts and players have to tell: cues, pings, advice and meters.</summary>
    internal static class Signs
    {
        /// <summary>The seats of each value of an advice's byte, whose lowest bit is seat 1.</summary>
        private static readonly ReadOnlyList<int>[] SeatLists = Enumerable.Range(0, 256)
            .Select(bits => Enumerable.Range(1, 8).Where(seat => ((bits >> (seat - 1)) & 1) == 1))
            .Select(seats => new ReadOnlyList<int>(seats))
            .ToArray();

        /// <summary>The purse has the meters that the own ship's casts are predicted to take from.</summary>
        public static void Show(Scene scene, BossRoomState state, BodyFinder findBody, Purse? purse)
        {
            var (kinds, tick) = (scene.Kinds, scene.Tick);
            scene.Cues.Items.Clear();
            foreach (var (id, cue) in state.Cues) scene.Cues.Items.Add(ViewCue(id, cue, kinds, tick, findBody));
            scene.Pings.Items.Clear();
            foreach (var (id, ping) in state.Pings) scene.Pings.Items.Add(ViewPing(id, ping, tick, findBody));
            scene.Advice.Items.Clear();
            foreach (var (id, advice) in state.Advice)
                if (ViewAdvice(id, advice, tick, findBody) is { } view) scene.Advice.Items.Add(view);
            scene.Meters.Items.Clear();
            foreach (var (id, meter) in state.Meters)
                if (meter.On == 0 || findBody(meter.On) != null)
                    scene.Meters.Items.Add(ViewMeter(id, meter, scene, purse));
        }

        public static CueView ViewCue(int id, CueState cue, Kinds kinds, double tick, BodyFinder findBody) => new()
        {
            Id = id,
            Kind = kinds.Cues[cue.Kind],
            Mechanic = kinds.Mechanics[cue.Mechanic],
            On = cue.On,
            To = findBody(cue.To) is { } far ? new LinkEnd { Id = cue.To, Position = far } : null,
            Position = findBody(cue.On) ?? new Point(cue.X, cue.Y),
            Text = cue.Text,
            Progress = Ticks.ShareOf(cue.StartTick, cue.EndTick, tick),
        };

        public static PingView ViewPing(int id, PingState ping, double tick, BodyFinder findBody) => new()
        {
            Id = id,
            Seat = ping.Seat,
            Kind = ping.Kind,
            On = ping.On,
            Position = findBody(ping.On) ?? new Point(ping.X, ping.Y),
            Progress = Ticks.ShareOf(ping.StartTick, ping.EndTick, tick),
        };

        /// <summary>
        /// Null if it is over, of a kind that only a later release knows, or about a body that is gone.
        /// </summary>
        public static AdviceView? ViewAdvice(int id, AdviceState advice, double tick, BodyFinder findBody)
        {
            var at = advice.On == 0 ? new Point(advice.X, advice.Y) : findBody(advice.On);
            if (advice.Kind >= Names.AdviceKind.Length || at == null || tick >= advice.EndTick) return null;
            return new AdviceView
            {
                Id = id,
                Kind = (AdviceKind)advice.Kind,
                Seats = SeatLists[advice.Seats & 0xff],
                On = advice.On,
                Position = at.Value,
                Radius = advice.Radius,
                Text = advice.Text,
                TicksLeft = advice.EndTick - tick,
            };
        }

        public static MeterCourse CourseOf(MeterState meter) => new MeterCourse
        {
            Min = meter.Min,
            Max = meter.Max,
            Value = meter.Value,
            Tick = meter.Tick,
            PerSecond = meter.PerSecond,
        };

        private static MeterView ViewMeter(int id, MeterState meter, Scene scene, Purse? purse)
        {
            var kind = scene.Kinds.Meters[meter.Kind];
            return new MeterView
            {
                Id = id,
                Kind = kind,
                On = meter.On,
                Min = meter.Min,
                Max = meter.Max,
                Value = (purse?.CourseOf(kind.Id, id) ?? CourseOf(meter)).At(scene.Tick),
                PerSecond = meter.PerSecond,
            };
        }
    }
}
