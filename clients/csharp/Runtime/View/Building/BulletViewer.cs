using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A volley in the state, or one that the own ship is predicted to fire, whose id is 0.</summary>
    internal struct KnownVolley
    {
        public int Id;
        public BulletKind Kind;
        public int Seat;
        public double StartTick;
        public uint Spent;
        public VolleyShape Shape;
    }

    /// <summary>
    /// Shows the bullets, but for those that a wall, the terrain or an ally will have stopped by now.
    /// </summary>
    internal sealed class BulletViewer
    {
        /// <summary>
        /// A blocker may turn, so a bullet must be deeper in it: by this times the ticks ahead, squared.
        /// </summary>
        private const double DoubtUnits = 0.05;
        /// <summary>
        /// About a frame. The end of a bullet's last step can hit too, so it is drawn there this long.
        /// </summary>
        private const double LingerTicks = 0.5;

        private readonly Blockers blockers = new Blockers();
        /// <summary>
        /// The steps of one volley's bullets that the state does not know of, and the one before them.
        /// </summary>
        private readonly List<PathStep> path = new List<PathStep>(40);

        public void Show(Scene scene, Stage stage, Prediction? own, Dictionary<int, Point>? earlier)
        {
            scene.Bullets.Items.Clear();
            blockers.Clear();
            // Without a ship of its own, a viewer is hardly ahead of the state and has nothing to mistake for a hit.
            if (own != null && earlier != null && stage.State.Volleys.Count > 0)
                blockers.Find(stage, own.Seat, scene.Tick, earlier);
            foreach (var (id, volley) in stage.State.Volleys) Add(Known(id, volley, stage.Kinds), scene, stage);
            if (own == null) return;
            foreach (var shot in own.Shots)
                if (shot.StartTick <= scene.Tick || shot.StartTick > own.Tick) Add(shot, scene, stage);
        }

        private static KnownVolley Known(int id, VolleyState volley, Kinds kinds) => new KnownVolley
        {
            Id = id,
            Kind = kinds.Bullets[volley.Kind],
            Seat = volley.Seat,
            StartTick = volley.StartTick,
            Spent = (uint)volley.Spent,
            Shape = new VolleyShape(
                new Point(volley.X, volley.Y), volley.Angle,
                new Point(volley.StepX, volley.StepY), volley.StepAngle, volley.Count),
        };

        /// <summary>
        /// The server sweeps a bullet along a straight line from one tick to the next, however it curves.
        /// </summary>
        private static Point SweptOffset(BulletKind kind, double age) =>
            kind.FlightOffset(Math.Floor(age)).Towards(kind.FlightOffset(Math.Ceiling(age)), age % 1);

        private void Add(in KnownVolley volley, Scene scene, Stage stage)
        {
            var (kind, bounds) = (volley.Kind, scene.Bounds);
            if (scene.Tick - volley.StartTick > kind.LifeTicks + LingerTicks) return;
            var age = Math.Min(scene.Tick - volley.StartTick, kind.LifeTicks);
            var (now, next) = (SweptOffset(kind, Math.Max(0, age)), SweptOffset(kind, Math.Max(0, age) + 1));
            var span = TracePath(volley, stage, scene.Tick, now);
            var last = path.Count > 0 ? path[^1] : default;
            var isClosing = scene.Arena != "none" && stage.State.Tick < stage.State.Arena.LockTick;
            var isOpenSpace = stage.Map == null && stage.Terrain.All.Count == 0 && !isClosing;
            var meetsBlockers = volley.Seat == 0 && kind.Pierce == 0;

            for (var index = 0; index < volley.Shape.Count; index++)
            {
                if (VolleyShape.IsSpent(volley.Spent, index)) continue;
                var ray = volley.Shape.RayOf(index);
                var position = ray.Along(now);
                if (!bounds.IsInside(position)) continue;
                var isInTheClear = isOpenSpace && bounds.IsInside(position, span);
                if (!isInTheClear && IsBlocked(ray, kind.Radius, stage.Terrain)) continue;
                // Between two ticks it would be drawn in the wall that is about to stop it.
                if (age > 0 && last.Walls?.IsClear(ray.Along(last.Offset), position, kind.Radius, flies: true) == false)
                    continue;
                if (meetsBlockers && IsAbsorbed(ray, kind.Radius, position, span)) continue;
                scene.Bullets.Items.Add(new BulletView
                {
                    Volley = volley.Id,
                    Index = index,
                    Kind = kind,
                    Seat = volley.Seat,
                    Position = position,
                    Velocity = (ray.Along(next) - position) * Constants.TicksPerSecond,
                    TicksToLaunch = Math.Max(0, -age),
                    TicksLeft = kind.LifeTicks - age,
                });
            }
        }

        /// <summary>
        /// Gives how far from a bullet its furthest step is, so that most need no look at their steps.
        /// </summary>
        private double TracePath(in KnownVolley volley, Stage stage, double lastTick, Point now)
        {
            path.Clear();
            var (knownTick, span) = (stage.State.Tick, 0.0);
            for (var tick = Math.Max(knownTick, volley.StartTick); tick <= lastTick; tick++)
            {
                var offset = volley.Kind.FlightOffset(tick - volley.StartTick);
                span = Math.Max(span, now.DistanceTo(offset));
                path.Add(new PathStep
                {
                    Tick = tick,
                    TicksAhead = (int)(tick - knownTick),
                    Offset = offset,
                    Bounds = stage.BoundsAt(tick),
                    Walls = stage.WallsAt(tick),
                });
            }
            return span;
        }

        /// <summary>Every step counts, not only the last: a waving bullet does not come back out of a wall.</summary>
        private bool IsBlocked(in Ray ray, double radius, Terrain terrain)
        {
            for (var index = 1; index < path.Count; index++)
            {
                var step = path[index];
                var (from, to) = (ray.Along(path[index - 1].Offset), ray.Along(step.Offset));
                if (!step.Bounds.IsInside(to)) return true;
                if (step.Walls?.IsClear(from, to, radius, flies: true) == false) return true;
                if (terrain.Stops(ray.Origin, from, to, radius, step.Tick)) return true;
            }
            return false;
        }

        private bool IsAbsorbed(in Ray ray, double radius, Point position, double span)
        {
            foreach (var blocker in blockers.All)
            {
                var isNear = position.DistanceTo(blocker.Position) <= span + radius + blocker.Span;
                if (isNear && Meets(ray, radius, blocker)) return true;
            }
            return false;
        }

        private bool Meets(in Ray ray, double radius, in Blocker blocker)
        {
            Point? before = null;
            foreach (var step in path)
            {
                var (body, isDashing) = blockers.Steps[blocker.FirstStep + step.TicksAhead];
                var relative = ray.Along(step.Offset) - body;
                var reach = blocker.Radius + radius - DoubtUnits * step.TicksAhead * step.TicksAhead;
                if (before is { } from && !isDashing && reach > 0 && Geometry.Meets(from, relative, reach)) return true;
                before = relative;
            }
            return false;
        }

        private struct PathStep
        {
            public double Tick;
            public int TicksAhead;
            public Point Offset;
            public Bounds Bounds;
            public Walls? Walls;
        }
    }
}
