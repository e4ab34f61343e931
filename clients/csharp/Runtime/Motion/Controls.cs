using System;

namespace Bossroom
{
    /// <summary>
    /// All that a player decides in one tick. The default is hands off. Each button is a property too.
    /// </summary>
    public partial struct Controls
    {
        /// <summary>Any larger and a float no longer says which way it points.</summary>
        private const double MaxAim = 1e6;

        /// <summary>From -1 to 1. A diagonal is no faster than a straight line.</summary>
        public double MoveX { get; set; }
        /// <summary>From -1 to 1, down the screen.</summary>
        public double MoveY { get; set; }
        /// <summary>In radians, clockwise from east.</summary>
        public double Aim { get; set; }
        /// <summary>How far along the aim the player points. At 0, as far as an ability reaches.</summary>
        public double AimDistance { get; set; }
        /// <summary>
        /// The id of the body that an ability for an ally is meant for. At 0, the nearest to the aim.
        /// </summary>
        public int Ally { get; set; }

        internal int ButtonBits { get; set; }

        /// <summary>Whether a button is down.</summary>
        public bool this[Button button]
        {
            readonly get => (ButtonBits & (1 << (int)button)) != 0;
            set => ButtonBits = value ? ButtonBits | (1 << (int)button) : ButtonBits & ~(1 << (int)button);
        }

        /// <summary>What the server will make of them: in range, and rounded to 32 bits.</summary>
        internal readonly Controls AsSent()
        {
            var sent = this;
            sent.MoveX = Within(MoveX, -1, 1);
            sent.MoveY = Within(MoveY, -1, 1);
            sent.Aim = Math.Abs(Aim) <= MaxAim ? (float)Geometry.TurnBetween(0, Aim) : 0;
            sent.AimDistance = Within(AimDistance, 0, 2 * Constants.WorldHalfSize);
            return sent;
        }

        /// <summary>Those that are left to a ship with these disables.</summary>
        internal readonly Controls Restrict(Disables disables)
        {
            var left = this;
            if ((disables & Disables.Move) != 0) left.MoveX = left.MoveY = 0;
            for (var button = (Button)0; (int)button < Buttons.Count; button++)
                if ((Buttons.DisabledBy(button) & disables) != 0) left[button] = false;
            return left;
        }

        private static float Within(double value, double min, double max) =>
            double.IsFinite(value) ? (float)Math.Clamp(value, min, max) : 0;
    }
}
