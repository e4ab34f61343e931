using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A ship as it will be once the server has taken the inputs that are on their way.</summary>
    internal sealed class Prediction
    {
        public ShipMotion Motion;

        private readonly Stage stage;
        private readonly Doorways doorways = new Doorways();
        private readonly List<StatusView> statuses = new List<StatusView>(16);
        private double aim;
        private double fireReadyTick;

        public Prediction(Stage stage)
        {
            this.stage = stage;
            Kit = new PredictedKit(this, stage);
        }

        public int Seat { get; private set; }

        public long Tick { get; private set; }

        public Point Position => Motion.Body.Position;

        /// <summary>
        /// Where it is at each tick from the state's on. A blink moves the point before it too: it is no slide.
        /// </summary>
        public List<Point> Path { get; } = new List<Point>(40);

        /// <summary>What its weapon and its abilities will have fired.</summary>
        public List<KnownVolley> Shots { get; } = new List<KnownVolley>(32);

        public PredictedKit Kit { get; }

        /// <summary>Replays the inputs from the state, oldest first and one a tick, as the server will.</summary>
        public void Replay(int seat, ShipState ship, List<Controls> pending)
        {
            (Seat, Tick, Motion) = (seat, stage.State.Tick, Bodies.MotionOf(ship));
            (aim, fireReadyTick) = (ship.Aim, ship.FireReadyTick);
            Path.Clear();
            Shots.Clear();
            Kit.Read(ship);
            Path.Add(Position);
            foreach (var input in pending) Step(ship, ship.Downed ? default : input);
        }

        /// <summary>Sets all of a ship's view that is predicted, at a tick along the path.</summary>
        public void Show(ShipView view, ShipState ship, double tick)
        {
            var last = Path.Count - 1;
            var along = Geometry.Clamp(last - (Tick - tick), 0, last);
            view.Position = Path[(int)Math.Floor(along)].Towards(Path[(int)Math.Ceiling(along)], along % 1);
            (view.Velocity, view.Aim) = (Motion.Body.Velocity, aim);
            // A moment between two ticks is part of the step to the later one, and the server judges a step by its end.
            var stepEnd = Math.Ceiling(tick);
            view.Dashing = Motion.IsDashing(stepEnd) && stepEnd >= Motion.DashEndTick - view.Kind.DashTicks;
            view.DashTicksLeft = Ticks.Until(Motion.DashReadyTick, tick);
            view.Driven = stepEnd < Motion.DriveEndTick;
            Kit.Show(view, ship, tick);
        }

        public void Shoot(BulletKind kind, int seat, double startTick, in VolleyShape shape) =>
            Shots.Add(new KnownVolley { Kind = kind, Seat = seat, StartTick = startTick, Shape = shape });

        private void Step(ShipState ship, in Controls input)
        {
            Tick++;
            var kind = stage.Kinds.Ships[ship.Kind];
            Kit.ReadStatuses(statuses, Tick);
            var controls = input.Restrict(Statuses.DisablesOf(kind, statuses));
            var around = stage.SurroundingsAt(Tick, Statuses.SpeedFactorOf(statuses));
            if (ship.Steered || ship.AttachedTo != 0) KeepCourse(ship, kind.Radius, around);
            else
            {
                LeaveDoor(kind.Radius, around.Walls);
                Motion.StepOrDrive(controls, Bodies.HandlingOf(ship, kind), around);
            }
            if (!ship.Steered && !ship.Downed)
            {
                aim = input.Aim;
                if (controls.Fire && Tick >= fireReadyTick) FireGun(ship);
                var flownTo = Position;
                Kit.Step(input, around);
                if (flownTo.DistanceTo(Position) > 0) Path[^1] = Position;
            }
            Path.Add(Position);
        }

        /// <summary>
        /// For a ship that is steered or carried, so that its player's scene does not jump back in time.
        /// </summary>
        private void KeepCourse(ShipState ship, double radius, in Surroundings around)
        {
            var course = Bodies.CourseOf(ship, stage.State);
            var inside = around.Bounds.NearestInside(course.Extrapolate(Tick), radius);
            Motion.Body.Position =
                around.Walls?.Stop(course.Position, inside, radius, flies: ship.AttachedTo != 0) ?? inside;
        }

        private void LeaveDoor(double radius, Walls? walls)
        {
            var before = stage.WallsAt(Tick - 1);
            if (stage.Map is not { } map || walls == null || before == null || before == walls) return;
            if (doorways.WayOut(map, before, walls, Position, radius) is { } spot) Motion.PutAt(spot);
        }

        private void FireGun(ShipState ship)
        {
            if (!Kit.HasGun || stage.Kinds.Weapons.ItemOrDefault(ship.Weapon) is not { } gun) return;
            fireReadyTick = Tick + gun.CooldownTicks;
            // A turned ship's shots can hurt ships.
            Shoot(gun.Bullet, ship.Side == 0 ? Seat : 0, Tick, VolleyShape.Fan(Position, aim, gun.Count, gun.Spread));
        }
    }
}
