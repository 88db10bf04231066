// Asks for the next press, away from the thread that draws the game.
//   mcs Hint.cs Xorboard.cs && mono Hint.exe
using System;
using System.Threading.Tasks;

public static class Hint
{
    public static void Main()
    {
        const string question = @"{""command"": ""hint"", ""board"": ""○●○/●●●/○●○"", ""lit"": ""●""}";
        Task<string> answer = Task.Run(() => Xorboard.Ask(question));
        // A game would hand the answer to its own reader of JSON.
        Console.WriteLine(answer.Result);
    }
}
