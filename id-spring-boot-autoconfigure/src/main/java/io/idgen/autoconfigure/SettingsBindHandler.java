package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import io.idgen.autoconfigure.EarlySettings.Named;
import java.util.Collection;
import java.util.Date;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.AbstractBindHandler;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName.Form;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.core.env.ConfigurableEnvironment;

/**
 * What Boot's binder needs beyond its own rules to bind {@link IdgenProperties}: a settings class
 * for each type of generator, and checks that no setting is silently ignored or changed. Boot hands
 * it the application's other properties too, and it lets those pass.
 */
final class SettingsBindHandler extends AbstractBindHandler {

  static final ConfigurationPropertyName ROOT = ConfigurationPropertyName.of("idgen");

  private static final ConfigurationPropertyName OPAQUE = ROOT.append("opaque");

  /**
   * What {@link Date#toString()} writes. Its zone's name is ambiguous, so it cannot be read back.
   */
  private static final String PRINTED_DATE = "\\w{3} \\w{3} \\d\\d [\\d:]{8} \\S+ \\d{4}";

  private final ConfigurableEnvironment environment;
  private final SettingsWatch watch;
  private final Set<ConfigurationPropertyName> known = new LinkedHashSet<>();
  private boolean ours;

  SettingsBindHandler(
      BindHandler parent, ConfigurableEnvironment environment, SettingsWatch watch) {
    super(parent);
    this.environment = environment;
    this.watch = watch;
  }

  @Override
  public <T> @Nullable Bindable<T> onStart(
      ConfigurationPropertyName name, Bindable<T> target, BindContext context) {
    ours |= name.equals(ROOT) && target.getType().toClass() == IdgenProperties.class;
    if (ours) {
      known.add(name);
      if (name.equals(EarlySettings.GENERATORS)) {
        return null;
      }
    }
    return super.onStart(name, target, context);
  }

  @Override
  public Object onSuccess(
      ConfigurationPropertyName name, Bindable<?> target, BindContext context, Object result) {
    ConfigurationProperty property = context.getConfigurationProperty();
    Object value = result;
    if (ours && property != null && property.getName().equals(name)) {
      Class<?> type = target.getType().toClass();
      YamlCheck.check(property, type == List.class ? String.class : type, environment);
      TextCheck.check(property, result.toString());
      if (name.getLastElement(Form.UNIFORM).equals("epoch")) {
        value = epoch(property, result);
      }
    }
    return super.onSuccess(name, target, context, value);
  }

  /** Spring's plain YAML loader, which Nacos uses, makes a {@link Date} of an unquoted date. */
  private static Object epoch(ConfigurationProperty property, Object text) {
    if (property.getValue() instanceof Date date) {
      return date.toInstant().toString();
    } else if (text.toString().matches(PRINTED_DATE)) {
      throw new IdSetupException(
          "%s is '%s': YAML has read it as a date and printed it anew."
              .formatted(property.getName(), text),
          "Put the date in quotes, as in epoch: '2024-01-01'.");
    }
    return text;
  }

  @Override
  public @Nullable Object onFailure(
      ConfigurationPropertyName name, Bindable<?> target, BindContext context, Exception error)
      throws Exception {
    if (ours && !(error instanceof BindException || error instanceof IdSetupException)) {
      if (isEmpty(name, context)) {
        // A YAML heading with nothing under it arrives as an empty value, and means nothing.
        return null;
      } else if (OPAQUE.equals(name) || OPAQUE.isAncestorOf(name)) {
        throw IdgenProperties.Opaque.notAList();
      }
    }
    return super.onFailure(name, target, context, error);
  }

  private static boolean isEmpty(ConfigurationPropertyName name, BindContext context) {
    for (ConfigurationPropertySource source : context.getSources()) {
      ConfigurationProperty property = source.getConfigurationProperty(name);
      if (property != null) {
        return "".equals(property.getValue());
      }
    }
    return false;
  }

  @Override
  public void onFinish(
      ConfigurationPropertyName name,
      Bindable<?> target,
      BindContext context,
      @Nullable Object result)
      throws Exception {
    if (result instanceof IdgenProperties properties) {
      EarlySettings early = new EarlySettings(context.getSources(), context.getBinder());
      Collection<Named> generators = early.generators();
      for (Named named : generators) {
        known.add(named.prefix().append("type"));
        Bindable<?> type = Bindable.of(named.type().settings());
        Object settings = context.getBinder().bindOrCreate(named.prefix(), type, this);
        properties.generators().put(named.name(), settings);
      }
      new UnknownProperties(known, generators).reject(context.getSources());
      watch.bound(early);
    }
    super.onFinish(name, target, context, result);
  }
}
