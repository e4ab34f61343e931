using System;

namespace Bossroom
{
    /// <summary>Shows the ships, with the own one as it is predicted.</summary>
    internal sealed class ShipViewer
    {
        private readonly Pool<ShipView> pool = new Pool<ShipView>(() => new ShipView(), 8);
        private readonly KnownKit kit = new KnownKit();

        public void Show(Scene scene, Stage stage, Prediction? own)
        {
            pool.Reset();
            scene.Ships.Items.Clear();
            foreach (var (seat, ship) in stage.State.Ships)
            {
                var view = pool.Next();
                view.Id = seat;
                kit.Read(seat, ship, stage);
                ShowFigures(view, ship, stage.Kinds, scene.Tick);
                if (own?.Seat == seat) own.Show(view, ship, scene.Tick);
                else ShowExtrapolated(view, ship, scene, stage);
                scene.Ships.Items.Add(view);
            }
        }

        /// <summary>By the server's own rule, once every ship is in its place.</summary>
        public static void MarkRevivals(Scene scene)
        {
            foreach (var ship in scene.Ships)
            {
                ship.BeingRevived = false;
                if (!ship.Downed) continue;
                foreach (var other in scene.Ships)
                {
                    var isNear = other.Position.DistanceTo(ship.Position) <= scene.Kinds.ReviveRadius;
                    ship.BeingRevived |= isNear && !other.Downed && other.Side == Side.Party;
                }
            }
        }

        private void ShowFigures(ShipView view, ShipState ship, Kinds kinds, double tick)
        {
            view.Kind = kinds.Ships[ship.Kind];
            view.Weapon =
                kit.WeaponAbility?.Mechanic.AsWeapon ?? kinds.Weapons.ItemOrDefault(ship.Weapon) ?? WeaponKind.Blank;
            view.Radius = view.Kind.Radius;
            (view.Hull, view.MaxHull) = (ship.Hull, ship.MaxHull);
            (view.Shield, view.MaxShield) = (ship.Shield, ship.MaxShield);
            (view.Downed, view.ReviveProgress) = (ship.Downed, ship.RevivePercent / 100.0);
            (view.Invulnerable, view.Untargetable) = (tick < ship.InvulnerableUntilTick, ship.Untargetable);
            (view.Side, view.Steered, view.AttachedTo) = ((Side)ship.Side, ship.Steered, ship.AttachedTo);
            view.Offer.Items.Clear();
            foreach (var upgrade in ship.Offer) view.Offer.Items.Add(kinds.Statuses[upgrade]);
        }

        private void ShowExtrapolated(ShipView view, ShipState ship, Scene scene, Stage stage)
        {
            var tick = scene.Tick;
            // A lunge is too fast to extrapolate past its end.
            var lastTick = ship.DriveEndTick > stage.State.Tick + 1 ? Math.Min(tick, ship.DriveEndTick - 1) : tick;
            var course = Bodies.CourseOf(ship, stage.State);
            var inside = scene.Bounds.NearestInside(course.Extrapolate(lastTick), view.Radius);
            view.Position = scene.WallsIn()?.SlideTo(course.Position, inside, view.Radius, flies: true) ?? inside;
            (view.Velocity, view.Aim) = (Bodies.VelocityOf(ship), ship.Aim);
            (view.Dashing, view.DashTicksLeft) = (tick < ship.DashEndTick, Ticks.Until(ship.DashReadyTick, tick));
            view.Driven = tick < ship.DriveEndTick - 1;
            Statuses.Read(view.Statuses.Items, ship.Statuses, stage.Kinds, tick);
            kit.Show(view, ship, tick);
        }
    }
}
