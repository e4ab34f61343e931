// What the samples and the guide use of Unity 2021.3, with its signatures and none of its behaviour.
namespace UnityEngine
{
    public class Object
    {
        public static extern void Destroy(Object target);
    }

    public sealed class GameObject : Object
    {
        public extern Transform transform { get; }
        public static extern GameObject CreatePrimitive(PrimitiveType type);
        public extern T GetComponent<T>();
    }

    public class Component : Object
    {
        public extern Transform transform { get; }
    }

    public class MonoBehaviour : Component { }

    public class Collider : Component { }

    public class Transform : Component
    {
        public extern Vector3 position { get; set; }
        public extern Quaternion rotation { get; set; }
        public extern Vector3 localScale { get; set; }
        public extern void SetParent(Transform parent);
    }

    public class Renderer : Component
    {
        public extern bool enabled { get; set; }
        public extern Material material { get; set; }
        public extern Material sharedMaterial { get; set; }
        public extern int sortingOrder { get; set; }
    }

    public sealed class Camera : Component
    {
        public static extern Camera main { get; }
        public extern bool orthographic { get; set; }
        public extern float orthographicSize { get; set; }
        public extern CameraClearFlags clearFlags { get; set; }
        public extern Color backgroundColor { get; set; }
        public extern Vector3 ScreenToWorldPoint(Vector3 position);
    }

    public class Material : Object
    {
        public extern Material(Shader shader);
        public extern Color color { get; set; }
    }

    public sealed class Shader : Object
    {
        public static extern Shader Find(string name);
    }

    public struct Vector3
    {
        public float x, y, z;
        public extern Vector3(float x, float y, float z);
        public static extern Vector3 operator +(Vector3 a, Vector3 b);
        public static extern Vector3 operator /(Vector3 a, float divisor);
    }

    public struct Quaternion
    {
        public static extern Quaternion Euler(float x, float y, float z);
    }

    public struct Color
    {
        public float r, g, b, a;
        public extern Color(float r, float g, float b);
        public extern Color(float r, float g, float b, float a);
        public static extern Color white { get; }
    }

    /// <summary>Unused, but here so that a script fails, as in Unity, if it could also mean Bossroom's.</summary>
    public struct Bounds { }

    public enum CameraClearFlags { SolidColor = 2 }

    public enum PrimitiveType { Sphere = 0, Quad = 5 }

    public enum KeyCode { Return = 13, Space = 32, Alpha1 = 49, A = 97, D = 100, F = 102, S = 115, W = 119 }

    public static class Mathf
    {
        public const float Rad2Deg = 57.29578f;
    }

    public static class Application
    {
        public static extern bool runInBackground { get; set; }
    }

    public static class Time
    {
        public static extern double unscaledTimeAsDouble { get; }
    }

    public static class Debug
    {
        public static extern void Log(object message);
        public static extern void LogWarning(object message);
    }

    public static class Input
    {
        public static extern Vector3 mousePosition { get; }
        public static extern float GetAxisRaw(string axisName);
        public static extern bool GetKey(KeyCode key);
        public static extern bool GetKeyDown(KeyCode key);
        public static extern bool GetMouseButton(int button);
    }

    public static class PlayerPrefs
    {
        public static extern string GetString(string key);
        public static extern void SetString(string key, string value);
        public static extern void DeleteKey(string key);
        public static extern void Save();
    }

    public static class GUI
    {
        public static extern GUISkin skin { get; }
    }

    public sealed class GUISkin
    {
        public extern GUIStyle label { get; }
        public extern GUIStyle button { get; }
    }

    public sealed class GUIStyle
    {
        public extern bool richText { get; set; }
    }

    public static class GUILayout
    {
        public static extern void Label(string text);
        public static extern bool Button(string text);
    }
}

namespace UnityEngine.Networking
{
    public class UnityWebRequest : System.IDisposable
    {
        public enum Result { InProgress, Success, ConnectionError, ProtocolError, DataProcessingError }

        public extern UnityWebRequest(string url, string method);
        public extern DownloadHandler downloadHandler { get; set; }
        public extern UploadHandler uploadHandler { get; set; }
        public extern bool isDone { get; }
        public extern Result result { get; }
        public extern long responseCode { get; }
        public extern ulong downloadedBytes { get; }
        public extern void SetRequestHeader(string name, string value);
        public extern UnityWebRequestAsyncOperation SendWebRequest();
        public extern void Dispose();
    }

    public class UnityWebRequestAsyncOperation { }

    public class DownloadHandler
    {
        public extern string text { get; }
    }

    public sealed class DownloadHandlerBuffer : DownloadHandler { }

    public class UploadHandler { }

    public sealed class UploadHandlerRaw : UploadHandler
    {
        public extern UploadHandlerRaw(byte[] data);
    }
}
