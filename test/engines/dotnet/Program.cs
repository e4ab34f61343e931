using Bossroom.Tests;

switch (args)
{
    case ["answer", var kit, var folder]:
        Answers.Write(kit, folder);
        return 0;
    case ["bench", var file]:
        Console.WriteLine(Bench.Run(new Recording(file)));
        return 0;
    case ["remote", var text] when ushort.TryParse(text, out var port):
        Remote.Run(port);
        return 0;
    default:
        Console.Error.WriteLine("Usage: answer KIT OUT | bench RECORDING | remote PORT");
        return 2;
}
