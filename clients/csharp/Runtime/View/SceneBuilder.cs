using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>Makes one scene after another, each in the objects of the last.</summary>
    internal sealed class SceneBuilder
    {
        private readonly StageViewer stageViewer = new StageViewer();
        private readonly ShipViewer ships = new ShipViewer();
        private readonly EnemyViewer enemies = new EnemyViewer();
        private readonly BulletViewer bullets = new BulletViewer();
        private readonly BodyFinder findBody;

        public SceneBuilder() => findBody = id => Scene.BodyById(id)?.Position;

        /// <summary>The one that was made last.</summary>
        public Scene Scene { get; } = new Scene();

        /// <summary>Everything as it will be at a tick, which is at or a little after the state's own.</summary>
        /// <param name="stage">It has read the state.</param>
        /// <param name="tick">May lie between two.</param>
        /// <param name="own">Shown in place of that seat's ship, with its unconfirmed shots.</param>
        /// <param name="earlier">The ships' velocities a patch ago, which show how they are turning.</param>
        /// <param name="adjust">May move a body, to smooth it. Zones, cues and advice that are on it follow.</param>
        public Scene SceneAt(
            Stage stage, double tick,
            Prediction? own = null, Dictionary<int, Point>? earlier = null, Action<BodyView>? adjust = null)
        {
            (Scene.Tick, Scene.Kinds) = (tick, stage.Kinds);
            stageViewer.Show(Scene, stage);
            ships.Show(Scene, stage, own);
            enemies.Show(Scene, stage);
            foreach (var ship in Scene.Ships) adjust?.Invoke(ship);
            foreach (var body in Scene.Others) adjust?.Invoke(body);
            ShipViewer.MarkRevivals(Scene);
            Markings.Show(Scene, stage.State, own);
            Signs.Show(Scene, stage.State, findBody, own?.Kit.Purse);
            bullets.Show(Scene, stage, own, earlier);
            return Scene;
        }
    }
}
