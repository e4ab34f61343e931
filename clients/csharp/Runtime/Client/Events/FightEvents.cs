using System;

namespace Bossroom
{
    /// <summary>
    /// What happens in a fight. Each is worked out from the state, so none costs a byte. An <see cref="EnemyView"/>
    /// that one gives lasts only until its listener returns.
    /// </summary>
    public abstract partial class FightEvents
    {
        private protected FightEvents() { }

        public event Action<RunEvent>? RunStarted;
        public event Action<LevelEvent>? LevelStarted;
        /// <summary>With its centre. Also for an arena that starts to close.</summary>
        public event Action<Point>? ArenaSealed;
        /// <summary>With the centre of the arena that has gone, however its level ended.</summary>
        public event Action<Point>? WallsDown;
        /// <summary>The boss has entered a phase, its first included.</summary>
        public event Action<PhaseEvent>? PhaseChanged;
        /// <summary>An enemy with affixes has arrived that is not one of the boss's bodies.</summary>
        public event Action<EnemyView>? EliteSpawned;
        /// <summary>An enemy's telegraph has begun.</summary>
        public event Action<CastEvent>? Cast;
        /// <summary>A ship or an enemy lost health or shield.</summary>
        public event Action<HitEvent>? Hit;
        /// <summary>An enemy was killed. One that is only removed, as when its level ends, has no death.</summary>
        public event Action<EnemyView>? Death;
        public event Action<HitEvent>? AllyHit;
        public event Action<EnemyView>? AllyDeath;
        public event Action<HitEvent>? NeutralHit;
        public event Action<EnemyView>? NeutralDeath;
        /// <summary>A script has new advice, for the ships in its seats.</summary>
        public event Action<AdviceView>? Advice;
        /// <summary>A mechanic or a script wants something shown.</summary>
        public event Action<CueView>? Cue;
        /// <summary>A player has marked a spot or a body.</summary>
        public event Action<PingView>? Pinged;
        /// <summary>A player has upgrades to choose among.</summary>
        public event Action<OfferEvent>? Offer;
        /// <summary>A ship has lost all of its hull.</summary>
        public event Action<SeatEvent>? Downed;
        /// <summary>A downed ship flies again.</summary>
        public event Action<SeatEvent>? Revived;

        /// <summary>What a listener throws must not pass for a damaged frame, nor stop the patch halfway.</summary>
        private protected void Raise<T>(Action<T>? listeners, T value)
        {
            try
            {
                listeners?.Invoke(value);
            }
            catch (Exception exception)
            {
                Report(exception);
            }
        }

        private protected abstract void Report(Exception exception);
    }
}
