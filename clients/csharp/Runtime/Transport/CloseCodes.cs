namespace Bossroom
{
    /// <summary>The close codes that mean the link failed. Any other is the server's decision.</summary>
    internal static class CloseCodes
    {
        public const int GoingAway = 1001;
        public const int NoStatus = 1005;
        public const int Abnormal = 1006;
        public const int MayReconnect = 4010;

        public static bool IsDrop(int code) => code is GoingAway or NoStatus or Abnormal or MayReconnect;
    }
}
