namespace Bossroom
{
    /// <summary>Lets many controls become fewer inputs with no press and no release lost.</summary>
    internal sealed class ButtonQueue
    {
        private int seenBits;
        private int takenBits;
        // The buttons that have at least one change waiting, two, and three: a press, its release and the next press.
        // Any more would be played out long after they were meant, so a fourth cancels the third.
        private int once;
        private int twice;
        private int thrice;

        public void Add(in Controls controls)
        {
            int changed = controls.ButtonBits ^ seenBits;
            seenBits ^= changed;
            thrice ^= changed & twice;
            twice |= changed & once;
            once |= changed;
        }

        /// <summary>This steering and aim, with the next change of each button.</summary>
        public Controls Take(Controls controls)
        {
            takenBits ^= once;
            (once, twice, thrice) = (twice, thrice, 0);
            controls.ButtonBits = takenBits;
            return controls;
        }
    }
}
