using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>
    /// What is where at one moment. The next scene is made in the same objects, so copy what you keep.
    /// </summary>
    public sealed class Scene
    {
        internal Scene() { }

        /// <summary>May lie between two ticks.</summary>
        public double Tick { get; internal set; }
        /// <summary>The room's, such as <c>lobby</c> or <c>playing</c>.</summary>
        public string Phase { get; internal set; } = "";
        public Kinds Kinds { get; internal set; } = new Kinds();
        public LevelView Level { get; internal set; }
        /// <summary>The arena's state, which is <c>none</c> in the open.</summary>
        public string Arena { get; internal set; } = "none";
        /// <summary>The arena as it is now, or the edge of the world.</summary>
        public Bounds Bounds { get; internal set; } = Bounds.OpenWorld;
        /// <summary>What a closing arena will shrink to. Otherwise the same as <see cref="Bounds"/>.</summary>
        public Bounds FinalBounds { get; internal set; } = Bounds.OpenWorld;
        public BossView? Boss { get; internal set; }
        /// <summary>It stays through the pause after its level.</summary>
        public MapView? Map { get; internal set; }

        public ReadOnlyList<ObstacleView> Obstacles { get; } = new(128);
        public ReadOnlyList<ShipView> Ships { get; } = new(8);
        public ReadOnlyList<EnemyView> Enemies { get; } = new(128);
        /// <summary>Bodies on the party's side that are not ships.</summary>
        public ReadOnlyList<EnemyView> Allies { get; } = new(16);
        /// <summary>Bodies on neither side.</summary>
        public ReadOnlyList<EnemyView> Neutrals { get; } = new(16);
        public ReadOnlyList<BulletView> Bullets { get; } = new(512);
        public ReadOnlyList<BeamView> Beams { get; } = new(16);
        public ReadOnlyList<ZoneView> Zones { get; } = new(32);
        public ReadOnlyList<CueView> Cues { get; } = new(16);
        public ReadOnlyList<MeterView> Meters { get; } = new(16);
        /// <summary>For every seat.</summary>
        public ReadOnlyList<AdviceView> Advice { get; } = new(16);
        public ReadOnlyList<PingView> Pings { get; } = new(16);

        /// <summary>The enemies, then the allies, then the neutrals.</summary>
        internal ReadOnlyList<EnemyView> Others { get; } = new(128);

        // For aiming, which a game may do in every frame.
        internal ReadOnlyList<BodyView> AimedAmong { get; } = new(16);
        internal List<Ally> Candidates { get; } = new(16);
    }
}
