namespace Bossroom
{
    /// <summary>Shows the level, the boss bar, the obstacles and the map.</summary>
    internal sealed class StageViewer
    {
        private readonly ReadOnlyList<BarView> bars = new();
        private readonly ReadOnlyList<DoorView> doors = new(32);

        public void Show(Scene scene, Stage stage)
        {
            var (state, tick) = (stage.State, scene.Tick);
            (scene.Phase, scene.Arena) = (state.Phase, state.Arena.State);
            (scene.Bounds, scene.FinalBounds) = (stage.BoundsAt(tick), stage.BoundsAt(Constants.Never));
            scene.Level = ViewLevel(state.Level, stage.Kinds, tick);
            scene.Boss = state.Boss.Kind < 0 ? null : ViewBoss(state.Boss, stage.Kinds);
            scene.Map = stage.Map is { } map ? ViewMap(map, stage, tick) : null;
            ShowObstacles(scene, stage);
        }

        private static LevelView ViewLevel(LevelState level, Kinds kinds, double tick) => new LevelView
        {
            Number = level.Number,
            Kind = level.Kind,
            Cleared = level.Cleared,
            TicksLeft = level.EndTick == 0 ? null : Ticks.Until(level.EndTick, tick),
            TicksPlayed = Ticks.Until(tick, level.StartTick),
            Mode = kinds.Modes.ItemOrDefault(level.Mode),
        };

        private BossView ViewBoss(BossState boss, Kinds kinds)
        {
            bars.Items.Clear();
            foreach (var bar in boss.Bars)
                bars.Items.Add(new BarView { Name = bar.Name, Hp = bar.Hp, MaxHp = bar.MaxHp });
            var kind = kinds.Bosses[boss.Kind];
            return new BossView { Kind = kind, Phase = boss.Phase, PhaseName = boss.PhaseName, Bars = bars };
        }

        private MapView ViewMap(MapKind map, Stage stage, double tick)
        {
            doors.Items.Clear();
            for (var index = 0; index < map.Doors.Count; index++)
            {
                var ticksToChange = stage.State.Map.Doors.ItemOrDefault(index)?.ChangeTick - tick;
                doors.Items.Add(new DoorView
                {
                    Name = map.Doors[index].Name,
                    Open = stage.IsOpenAt(index, tick),
                    TicksToChange = ticksToChange > 0 ? ticksToChange : null,
                });
            }
            return new MapView { Kind = map, Doors = doors, Walls = stage.WallsAt(tick) };
        }

        private static void ShowObstacles(Scene scene, Stage stage)
        {
            scene.Obstacles.Items.Clear();
            foreach (var obstacle in stage.Terrain.All)
            {
                if (stage.State.Terrain.Get(obstacle.Id) is not { } known) continue;
                var kind = (ObstacleKind)known.Kind;
                scene.Obstacles.Items.Add(new ObstacleView
                {
                    Id = obstacle.Id,
                    Kind = kind,
                    Position = obstacle.At(scene.Tick),
                    Radius = obstacle.Radius,
                    Health = kind == ObstacleKind.Pillar ? known.HealthPercent / 100.0 : 1,
                    Body = known.Body,
                });
            }
        }
    }
}
