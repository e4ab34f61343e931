using System;

namespace Bossroom
{
    /// <summary>Shows the living enemies, allies and neutrals, after the ships that may carry them.</summary>
    internal sealed class EnemyViewer
    {
        private readonly Pool<EnemyView> pool = new Pool<EnemyView>(() => new EnemyView(), 128);

        public void Show(Scene scene, Stage stage)
        {
            pool.Reset();
            scene.Others.Items.Clear();
            ShowSide(scene.Enemies, stage.State.Enemies, scene, stage.State);
            ShowSide(scene.Allies, stage.State.Allies, scene, stage.State);
            ShowSide(scene.Neutrals, stage.State.Neutrals, scene, stage.State);
            foreach (var obstacle in scene.Obstacles)
                if (scene.BodyById(obstacle.Body) is EnemyView body) body.Solid = true;
        }

        /// <summary>Sets all but its id.</summary>
        public static void Fill(
            EnemyView view, EnemyState body, BossRoomState state, Kinds kinds, in Bounds bounds, double tick)
        {
            (view.Kind, view.Rarity, view.Radius) = (kinds.Enemies[body.Kind], (Rarity)body.Rarity, body.Radius);
            view.Position = bounds.NearestInside(Bodies.CourseOf(body, state).Extrapolate(tick), body.Radius);
            (view.Velocity, view.Facing) = (Bodies.VelocityOf(body), body.Facing);
            (view.Hp, view.MaxHp, view.SharesHealthWith) = (body.Hp, body.MaxHp, body.SharesHealthWith);
            view.Bar = body.Bar < 0 ? null : body.Bar;
            (view.Immune, view.Untargetable, view.Solid) = (body.Immune, body.Untargetable, false);
            (view.UseRange, view.AttachedTo, view.Owner) = (body.UseRange, body.AttachedTo, body.Owner);
            view.Cast = body.Cast < 0 ? null : ViewCast(kinds.Mechanics[body.Cast], body.CastTick, tick);
            view.Immunity = body.ImmuneBy < 0 ? null : ViewImmunity(kinds.Mechanics[body.ImmuneBy], body, state, tick);
            view.Affixes.Items.Clear();
            foreach (var affix in body.Affixes) view.Affixes.Items.Add(kinds.Mechanics[affix]);
            Statuses.Read(view.Statuses.Items, body.Statuses, kinds, tick);
        }

        private void ShowSide(
            ReadOnlyList<EnemyView> views, StateMap<EnemyState> bodies, Scene scene, BossRoomState state)
        {
            views.Items.Clear();
            var walls = scene.WallsIn();
            foreach (var (id, body) in bodies)
            {
                if (body.Hp == 0) continue;
                var view = pool.Next();
                view.Id = id;
                Fill(view, body, state, scene.Kinds, scene.Bounds, scene.Tick);
                var known = Bodies.PositionOf(body, state);
                // What a ship carries stays with it, even where the ship is predicted to turn.
                if (scene.BodyById(body.AttachedTo) is ShipView shown && state.Ships.Get(shown.Id) is { } carrier)
                {
                    view.Position = known + shown.Position - Bodies.PositionOf(carrier);
                    view.Velocity = shown.Velocity;
                }
                // It is not drawn through a wall that it heads for. Whether it flies, the state does not say.
                if (walls != null) view.Position = walls.SlideTo(known, view.Position, view.Radius, flies: true);
                views.Items.Add(view);
                scene.Others.Items.Add(view);
            }
        }

        private static EnemyCastView ViewCast(MechanicKind kind, double castTick, double tick) =>
            new EnemyCastView { Kind = kind, Progress = Ticks.ShareOf(castTick, castTick + kind.TelegraphTicks, tick) };

        private static ImmunityView ViewImmunity(MechanicKind kind, EnemyState body, BossRoomState state, double tick)
        {
            bool IsOf(string prefix) => kind.Cause.StartsWith(prefix, StringComparison.Ordinal);
            var source = IsOf("affix:") ? ImmunitySource.Affix
                : IsOf("status:") ? ImmunitySource.Status
                : IsOf("boss:") ? ImmunitySource.Phase
                : ImmunitySource.Trait;
            return new ImmunityView
            {
                Source = source,
                Kind = kind,
                Name = source == ImmunitySource.Phase ? state.Boss.PhaseName : kind.Name,
                TicksLeft = body.ImmuneUntilTick == 0 ? null : Ticks.Until(body.ImmuneUntilTick, tick),
            };
        }
    }
}
