#nullable enable
#if UNITY_WEBGL
using System;
using System.Runtime.InteropServices;
using System.Text;
using UnityEngine.Networking;

namespace Bossroom.Samples
{
    /// <summary>The browser's own WebSocket and HTTP. It works in a WebGL build, and not in the editor.</summary>
    public sealed class WebGLTransport : ITransport
    {
        public ISocket Connect(string url) => new BrowserSocket(url);

        public IHttpCall Fetch(HttpRequest request) => new BrowserCall(request);

        private sealed class BrowserSocket : ISocket
        {
            private readonly int id;
            private byte[] buffer = new byte[16 << 10];

            public BrowserSocket(string url) => id = BossroomOpen(url);

            public int CloseCode => BossroomCloseCode(id);

            public bool TryReceive(out ReadOnlySpan<byte> frame)
            {
                var length = BossroomNextLength(id);
                if (length > buffer.Length) buffer = new byte[2 * length];
                if (length >= 0) BossroomTake(id, buffer);
                frame = buffer.AsSpan(0, Math.Max(0, length));
                return length >= 0;
            }

            public void Send(ReadOnlySpan<byte> frame) =>
                BossroomSend(id, ref MemoryMarshal.GetReference(frame), frame.Length);

            public void Dispose() => BossroomClose(id);

            [DllImport("__Internal")] private static extern int BossroomOpen(string url);
            [DllImport("__Internal")] private static extern int BossroomCloseCode(int id);
            [DllImport("__Internal")] private static extern int BossroomNextLength(int id);
            [DllImport("__Internal")] private static extern void BossroomTake(int id, byte[] into);
            [DllImport("__Internal")] private static extern void BossroomSend(int id, ref byte bytes, int length);
            [DllImport("__Internal")] private static extern void BossroomClose(int id);
        }

        private sealed class BrowserCall : IHttpCall
        {
            private readonly UnityWebRequest web;

            public BrowserCall(HttpRequest request)
            {
                web = new UnityWebRequest(request.Url, request.Body == null ? "GET" : "POST");
                web.downloadHandler = new DownloadHandlerBuffer();
                if (request.Body != null)
                {
                    web.uploadHandler = new UploadHandlerRaw(Encoding.UTF8.GetBytes(request.Body));
                    web.SetRequestHeader("Content-Type", "application/json");
                }
                if (request.Ticket != null) web.SetRequestHeader("Authorization", "Bearer " + request.Ticket);
                web.SendWebRequest();
            }

            public bool IsDone => web.isDone;

            public int Status => web.result == UnityWebRequest.Result.ConnectionError ? 0 : (int)web.responseCode;

            public string Body => web.downloadHandler.text ?? "";

            public long BytesReceived => (long)web.downloadedBytes;

            public void Dispose() => web.Dispose();
        }
    }
}
#endif
