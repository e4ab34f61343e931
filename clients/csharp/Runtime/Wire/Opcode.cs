namespace Bossroom
{
    /// <summary>The first byte of a frame.</summary>
    internal static class Opcode
    {
        public const byte Join = 10;
        public const byte Error = 11;
        public const byte Leave = 12;
        public const byte Message = 13;
        public const byte State = 14;
        public const byte Patch = 15;
        public const byte Ping = 18;
        public const byte Input = 19;
        public const byte Request = 21;
        public const byte Response = 22;

        /// <summary>The other bits are flags.</summary>
        public const byte Bits = 0x1f;
        /// <summary>The room's age and its count of inputs come next.</summary>
        public const byte TimedFlag = 0x80;
    }
}
