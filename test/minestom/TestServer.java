// A flat creative world on Minestom, which shares no code with mineflayer. It requires a resource pack and a cookie
// answer of each player, and a login of Mason. It prints what the tests look for, and ends with its standard input.
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import net.kyori.adventure.resource.ResourcePackInfo;
import net.kyori.adventure.resource.ResourcePackRequest;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerChatEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerResourcePackStatusEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.block.Block;

public class TestServer {
  static final int GROUND = 64;
  static final UUID PACK = UUID.randomUUID();
  static final Set<Player> awaitingLogin = ConcurrentHashMap.newKeySet();

  public static void main(String[] arguments) throws Exception {
    var server = MinecraftServer.init();
    MinecraftServer.getExceptionManager().setExceptionHandler(error -> System.out.println("Error: " + error));
    var world = MinecraftServer.getInstanceManager().createInstanceContainer();
    world.setGenerator(unit -> unit.modifier().fillHeight(GROUND - 10, GROUND, Block.GRASS_BLOCK));

    var events = MinecraftServer.getGlobalEventHandler();
    events.addListener(AsyncPlayerConfigurationEvent.class, event -> {
      var player = event.getPlayer();
      event.setSpawningInstance(world);
      player.setRespawnPoint(new Pos(player.getUsername().equals("Mason") ? 3.5 : 0.5, GROUND, 8.5, 180, 0));
      player.getPlayerConnection().fetchCookie("test:visit").join();
      // The bot downloads no pack, so nothing needs to be at this address.
      var address = URI.create("http://127.0.0.1:" + MinecraftServer.getServer().getPort() + "/pack.zip");
      var pack = ResourcePackInfo.resourcePackInfo(PACK, address, "");
      player.sendResourcePacks(ResourcePackRequest.resourcePackRequest().packs(pack).required(true));
    });
    events.addListener(PlayerResourcePackStatusEvent.class, event -> {
      var pack = event.getPackUuid().equals(PACK) ? "the pack" : "another pack";
      System.out.println(event.getPlayer().getUsername() + " answered " + pack + ": " + event.getStatus());
    });
    events.addListener(PlayerSpawnEvent.class, event -> {
      var player = event.getPlayer();
      player.setGameMode(GameMode.CREATIVE);
      if (!player.getUsername().equals("Mason")) return;
      awaitingLogin.add(player);
      player.sendMessage("Please log in with /login <password>");
    });
    events.addListener(PlayerChatEvent.class, event -> event.setCancelled(awaitingLogin.contains(event.getPlayer())));
    events.addListener(PlayerBlockPlaceEvent.class, event -> event.setCancelled(awaitingLogin.contains(event.getPlayer())));
    events.addListener(PlayerDisconnectEvent.class, event -> System.out.println(event.getPlayer().getUsername() + " left"));
    MinecraftServer.getCommandManager().register(loginCommand(), whisperCommand());

    server.start(new InetSocketAddress("127.0.0.1", 0));
    System.out.println("Listening on port " + MinecraftServer.getServer().getPort());
    System.in.readAllBytes();
    System.exit(0);
  }

  static Command loginCommand() {
    var command = new Command("login");
    var password = ArgumentType.Word("password");
    command.addSyntax((sender, context) -> {
      if (context.get(password).equals("hunter2")) awaitingLogin.remove(sender);
    }, password);
    return command;
  }

  /** In a plugin's form, with no id of the sender. */
  static Command whisperCommand() {
    var command = new Command("msg");
    var name = ArgumentType.Word("name");
    var words = ArgumentType.StringArray("words");
    command.addSyntax((sender, context) -> {
      var listener = MinecraftServer.getConnectionManager().getOnlinePlayerByUsername(context.get(name));
      var line = "From " + ((Player) sender).getUsername() + ": " + String.join(" ", context.get(words));
      if (listener != null) listener.sendMessage(Component.text(line));
    }, name, words);
    return command;
  }
}
